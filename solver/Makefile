include ../program.mk
