# make test-latex  compiles the LaTeX tables on A4, and fails if one overflows or loses a row

.PHONY: test-latex

test-latex: all
	@sh .ci/setup latex
	@CARAVAN=$(BUILD)/caravan bash tests/latex/compile.sh
