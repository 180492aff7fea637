# Lets `make` in a program's folder use the top folder's rules.
all:
	$(MAKE) -C .. $(notdir $(CURDIR))

clean test tests_run:
	$(MAKE) -C .. $@

fclean: clean
	rm -f $(notdir $(CURDIR)) ../bin/$(notdir $(CURDIR))

re: fclean all

.PHONY: all clean fclean re test tests_run
.NOTPARALLEL:
