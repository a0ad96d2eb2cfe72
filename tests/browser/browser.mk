# make check-types   tsc over the page's JSDoc
# make test-browser  the page in Chromium, and its main path in Firefox: those on PATH, or named by CHROMIUM and FIREFOX

.PHONY: check-types test-browser

check-types: $(NODE_TOOLS)
	@tests/node_modules/.bin/tsc -p tests/browser

test-browser: all $(NODE_TOOLS)
	@[ -n "$$CHROMIUM" ] || sh .ci/setup browser
	@[ -n "$$FIREFOX" ] || sh .ci/setup firefox
	@CARAVAN=$(BUILD)/caravan node --test --test-concurrency=2 --test-reporter=spec tests/browser/views/*.js
