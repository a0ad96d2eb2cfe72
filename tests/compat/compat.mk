# make test-compat  what each release documented gives the same figures, and what it wrote opens whole
#
# A folder here belongs to a release, and its figures and files come from that release's own program, never from this
# tree's. 1.1.0 is commit a72f6e2. To add a release, copy the last one's write.sh and commands.txt to a new folder,
# add what is new in its docs, and record it:
#
#   git archive COMMIT | tar -x -C SCRATCH && make -C SCRATCH
#   CARAVAN=SCRATCH/build/caravan node tests/compat/record.js tests/compat/VERSION

.PHONY: test-compat

test-compat: all $(NODE_TOOLS)
	@sh .ci/setup compat
	@[ -n "$$CHROMIUM" ] || sh .ci/setup browser
	@CARAVAN=$(BUILD)/caravan node --test --test-reporter=spec tests/compat/compat.test.js
