# make install    the program, both libraries, the headers, caravan.pc and the man page (PREFIX, DESTDIR)
# make uninstall  removes them
# make dist       a source archive of HEAD, in the build folder
# make deb        a Debian package, in the build folder

.PHONY: install uninstall dist deb

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
MANDIR ?= $(PREFIX)/share/man

VERSION := $(shell sed -n 's/.*define CARAVAN_VERSION "\(.*\)"/\1/p' include/caravan/base.h)
SONAME = libcaravan.so.$(firstword $(subst ., ,$(VERSION)))
SHARED = libcaravan.so.$(VERSION)
HEADERS = $(wildcard include/caravan/*.h)
DIST = $(BUILD)/caravan-$(VERSION).tar.gz
DEB = $(BUILD)/caravan_$(VERSION)_$(shell dpkg --print-architecture).deb

# Made from the static library, so the two export the same names.
$(BUILD)/$(SHARED): $(BUILD)/libcaravan.a
	@echo "link $@"
	@$(LINK) -shared -Wl,-soname,$(SONAME) -Wl,--whole-archive $< -Wl,--no-whole-archive $(SOLVER_LIBS) -o $@

install: all $(BUILD)/$(SHARED)
	@install -D -m 755 -t "$(DESTDIR)$(BINDIR)" $(BUILD)/caravan
	@install -D -m 644 -t "$(DESTDIR)$(LIBDIR)" $(BUILD)/libcaravan.a $(BUILD)/$(SHARED)
	@ln -sf $(SHARED) "$(DESTDIR)$(LIBDIR)/$(SONAME)"
	@ln -sf $(SONAME) "$(DESTDIR)$(LIBDIR)/libcaravan.so"
	@install -D -m 644 -t "$(DESTDIR)$(INCLUDEDIR)/caravan" $(HEADERS)
	@install -D -m 644 -t "$(DESTDIR)$(MANDIR)/man1" docs/caravan.1
	@sed -e 's|@PREFIX@|$(PREFIX)|; s|@LIBDIR@|$(LIBDIR:$(PREFIX)/%=$${prefix}/%)|' \
		-e 's|@INCLUDEDIR@|$(INCLUDEDIR:$(PREFIX)/%=$${prefix}/%)|; s|@VERSION@|$(VERSION)|' \
		-e 's|@LIBS@|$(SOLVER_LIBS)|' .release/caravan.pc.in | \
		install -D -m 644 /dev/stdin "$(DESTDIR)$(LIBDIR)/pkgconfig/caravan.pc"
	@echo "Installed under $(DESTDIR)$(PREFIX)"

uninstall:
	@rm -f "$(DESTDIR)$(BINDIR)/caravan" "$(DESTDIR)$(MANDIR)/man1/caravan.1"
	@for file in libcaravan.a libcaravan.so $(SONAME) $(SHARED) pkgconfig/caravan.pc; do \
		rm -f "$(DESTDIR)$(LIBDIR)/$$file"; done
	@for file in $(HEADERS:include/%=%); do rm -f "$(DESTDIR)$(INCLUDEDIR)/$$file"; done
	@rmdir "$(DESTDIR)$(INCLUDEDIR)/caravan" 2>/dev/null || true

dist:
	@[ -e .git ] || { echo "make dist needs a git clone" >&2; exit 1; }
	@git diff --quiet HEAD || echo "Changes that are not committed are left out." >&2
	@mkdir -p $(BUILD)
	@git archive --prefix=caravan-$(VERSION)/ -o $(DIST) HEAD
	@echo $(DIST)

$(BUILD)/ready-to-release: $(BUILD)/ready-to-build
	@sh .ci/setup release
	@touch $@

deb: all $(BUILD)/$(SHARED) $(BUILD)/ready-to-release
	@rm -rf $(BUILD)/deb
	@$(MAKE) install DESTDIR=$(BUILD)/deb/debian/caravan PREFIX=/usr BINDIR=/usr/bin INCLUDEDIR=/usr/include \
		LIBDIR=/usr/lib/$$(dpkg-architecture -qDEB_HOST_MULTIARCH) MANDIR=/usr/share/man >/dev/null
	@sh .release/deb.sh $(BUILD)/deb $(VERSION) $(DEB)
	@echo $(DEB)
