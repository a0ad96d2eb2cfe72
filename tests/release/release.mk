# make test-release  the package, and a clone and the archive of HEAD, each installed and used
# make test-docs     the examples in README.md and docs/
# make test-bare     the README's two commands in a bare Debian 12 and 13, and the package, as root

.PHONY: test-release test-docs test-bare

SHELL_FILES += .release/deb.sh

test-release: deb dist
	@bash tests/release/install.sh $(DEB) $(DIST)

test-docs: all $(BUILD)/ready-to-release
	@sh .ci/setup docs
	@CARAVAN=$(BUILD)/caravan bash tests/release/docs.sh README*.md docs/*.md

test-bare: deb
	@sh .ci/setup image
	@bash tests/release/bare.sh package $(DEB)
	@bash tests/release/bare.sh readme bookworm
	@bash tests/release/bare.sh readme trixie
