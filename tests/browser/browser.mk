# make check-types   tsc over the page's JSDoc
# make test-browser  the page in Chromium, which is on PATH or named by CHROMIUM

.PHONY: check-types test-browser

check-types: $(NODE_TOOLS)
	@tests/node_modules/.bin/tsc -p tests/browser

test-browser: all $(NODE_TOOLS)
	@[ -n "$$CHROMIUM" ] || sh .ci/setup browser
	@CARAVAN=$(BUILD)/caravan node --test --test-concurrency=1 --test-reporter=spec tests/browser/views/*.js
