CARGO ?= cargo
PREFIX ?= /usr/local
SETTING ?= disk

PROGRAMS = generator solver dante
SOURCES := Cargo.toml $(shell find lib generator solver -name '*.rs')
PAGES = $(notdir $(wildcard docs/man/*.1))
BIN = $(DESTDIR)$(PREFIX)/bin
MAN = $(DESTDIR)$(PREFIX)/share/man/man1
# `cargo install` builds without resolving the dev-dependencies, so it needs no network and no cache.
BUILD = $(CARGO) install --path . --root . --offline --no-track --force --quiet

all: generator solver

generator: generator/generator
solver: solver/solver
bonus: bin/dante

# What is up to date needs no cargo, which `sudo make install` may not find.
$(PROGRAMS:%=bin/%): bin/%: $(SOURCES)
	$(BUILD) --bin $*
	@touch $@

bin/dante: $(shell find bonus -type f)

# A new file, because one that is running cannot be overwritten.
generator/generator: bin/generator
solver/solver: bin/solver
generator/generator solver/solver:
	rm -f $@ && cp bin/$(@F) $@

demo: all
	@bin/generator 79 21 perfect | bin/solver - && echo

test tests_run:
	$(CARGO) test --locked

bench: all bonus
	@$(CARGO) bench --locked --quiet --bench speed -- '--setting=$(SETTING)' '--only=$(ONLY)' \
		$(addprefix --generator=,$(GENERATORS)) $(addprefix --solver=,$(SOLVERS))

install: all bonus
	install -d "$(BIN)" "$(MAN)"
	install -m 755 $(PROGRAMS:%=bin/%) "$(BIN)"
	install -m 644 $(PAGES:%=docs/man/%) "$(MAN)"

uninstall:
	rm -f $(PROGRAMS:%="$(BIN)/%") $(PAGES:%="$(MAN)/%")

clean:
	rm -rf target

fclean: clean
	rm -rf bin generator/generator solver/solver

re: fclean all

.PHONY: all generator solver bonus demo test tests_run bench install uninstall clean fclean re
.NOTPARALLEL:
