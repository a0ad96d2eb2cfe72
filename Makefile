# make            build/caravan and build/libcaravan.a
# make run        start the service
# make test       the unit, HTTP and command-line tests
# make install    under PREFIX; .release/release.mk also has uninstall, dist and deb
# tests/tests.mk has the other checks. SETUP=no lists missing packages instead of installing them.

BUILD ?= build
CFLAGS ?= -O3 -g
WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wno-missing-field-initializers $(if $(WERROR),-Werror)
# No fused multiply-add: every processor must give the same answer.
LANGUAGE = -std=c17 -D_GNU_SOURCE -pthread -ffp-contract=off -fno-math-errno
SANITIZERS = $(if $(SANITIZE),-fsanitize=$(SANITIZE) -fno-sanitize-recover=all -DCARAVAN_SEPARATE_BLOCKS)
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) $(SANITIZERS) $(CPPFLAGS) $(CFLAGS) $(TUNING) $(INCLUDES)
LINK = $(CC) -pthread $(SANITIZERS) $(CFLAGS) $(LDFLAGS)

SOLVER_LIBS = -lglpk -lm
API_LIBS = -ljansson -lxlsxwriter -lzip -lexpat -lcsv -lnettle -lunistring $(SOLVER_LIBS)

objects = $(patsubst %.c,$(BUILD)/%.o,$(sort $(wildcard $(foreach depth,* */* */*/*,$(addsuffix /$(depth).c,$(1))))))
SOLVER = $(call objects,solver)
API = $(filter-out $(BUILD)/api/tools/%,$(call objects,api)) $(BUILD)/embedded.o $(BUILD)/messages.o
SERVER = $(call objects,server)
ASSETS = $(sort $(wildcard api/levels/*.json server/web/*.* server/web/*/*.* server/web/*/*/*.* server/web/*/*/*/*.*))

MAKEFLAGS += --no-builtin-rules --no-print-directory $(if $(filter 0,$(MAKELEVEL)),-j$(shell nproc 2>/dev/null || echo 2))
.DELETE_ON_ERROR:
.SECONDARY:
.PHONY: all run clean

all: $(BUILD)/caravan $(BUILD)/libcaravan.a

run: all
	@$(BUILD)/caravan serve $(ARGS)

clean:
	rm -rf $(BUILD)

# A layer cannot include one above it, because that folder is not on its path.
$(BUILD)/solver/%.o: INCLUDES = -Iinclude -Isolver
$(BUILD)/api/%.o $(BUILD)/embedded.o: INCLUDES = -Iinclude -Iapi
$(BUILD)/server/%.o: INCLUDES = -Iinclude -Iapi -Iserver

# The library's private names are hidden in its machine code, which link-time optimisation would put off.
$(BUILD)/solver/%.o: TUNING = -fPIC -fno-semantic-interposition -fno-lto
# A vector copy of a small structure stalls on its fields' own stores, and the forward pass copies many.
$(patsubst %,$(BUILD)/solver/%.o,play/referee $(addprefix solo/forecast/,evaluation first_day policy)): \
	TUNING += -fno-tree-slp-vectorize

$(BUILD)/%.o: %.c | $(BUILD)/ready-to-build
	@mkdir -p $(@D)
	@echo "cc $<"
	@$(COMPILE) -MMD -MP -c $< -o $@

$(BUILD)/openapi.json: api/openapi.yaml $(BUILD)/api/tools/yaml_to_json.o
	@$(LINK) $(BUILD)/api/tools/yaml_to_json.o -lyaml -ljansson -o $(BUILD)/yaml_to_json
	@$(BUILD)/yaml_to_json <$< >$@

$(BUILD)/embedded.o: $(ASSETS) $(BUILD)/openapi.json api/tools/embed.sh api/assets.h
	@sh api/tools/embed.sh $(ASSETS) api/openapi.json=$(BUILD)/openapi.json >$(BUILD)/embedded.c
	@$(COMPILE) -c $(BUILD)/embedded.c -o $@

# One object, in which only the public names stay global.
$(BUILD)/libcaravan.a: $(SOLVER)
	@$(CC) -r -nostdlib $^ -o $(BUILD)/libcaravan.o
	@objcopy --wildcard --keep-global-symbol='caravan_*' $(BUILD)/libcaravan.o
	@$(AR) rcs $@ $(BUILD)/libcaravan.o

$(BUILD)/caravan: $(SERVER) $(API) $(BUILD)/libcaravan.a
	@echo "link $@"
	@$(LINK) $^ -lmicrohttpd $(API_LIBS) -o $@

$(BUILD)/ready-to-build: .ci/setup
	@CC="$(firstword $(CC))" CPPFLAGS="$(CPPFLAGS)" sh .ci/setup build
	@mkdir -p $(@D) && touch $@

include api/messages/messages.mk

# Optional, because the image is built without them.
-include .release/release.mk tests/tests.mk tests/release/release.mk
-include $(wildcard $(BUILD)/*/*.d $(BUILD)/*/*/*.d $(BUILD)/*/*/*/*.d)
