# make test-compat  this tree against a build of release 1.0.0: replies, commands, files, page links and library

.PHONY: test-compat

RELEASE_COMMIT = d9edb04
RELEASE_TREE = $(BUILD)/release-1.0.0
RELEASE_LIBRARY = build/libcaravan.so.1.0.0

# abidiff reads the debugging information.
$(RELEASE_TREE)/built: | $(BUILD)/ready-to-build
	@git cat-file -e $(RELEASE_COMMIT) || { echo "make test-compat needs a git clone with its history" >&2; exit 1; }
	@rm -rf $(@D) && mkdir -p $(@D) && git archive $(RELEASE_COMMIT) | tar -x -C $(@D)
	@echo "build $(@D)"
	@$(MAKE) -C $(@D) all $(RELEASE_LIBRARY) BUILD=build CFLAGS="-O2 -g" WERROR= SANITIZE= >/dev/null
	@touch $@

test-compat: all $(BUILD)/$(SHARED) $(RELEASE_TREE)/built $(NODE_TOOLS)
	@sh .ci/setup compat
	@[ -n "$$CHROMIUM" ] || sh .ci/setup browser
	@CARAVAN=$(BUILD)/caravan LIBRARY=$(BUILD)/$(SHARED) RELEASE_TREE=$(RELEASE_TREE) \
		node --test --test-concurrency=2 --test-reporter=spec $(wildcard tests/compat/*.test.js)
