include ../lib/program/program.mk
