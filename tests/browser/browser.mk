# make check-types   tsc over the page's JSDoc

.PHONY: check-types

check-types: $(NODE_TOOLS)
	@tests/node_modules/.bin/tsc -p tests/browser
