# make test           what runs anywhere, in under three minutes
# make test-sanitize  the same under AddressSanitizer and UndefinedBehaviorSanitizer, on a twentieth of the seeded cases
# make test-threads   the HTTP and command-line tests under ThreadSanitizer
# make test-long      the seeded property tests, on many more cases; then test-sanitize on all the usual ones
# make lint           clang-format, clang-tidy, shellcheck, the layering and the catalogue; make format mends the first

.PHONY: test test-sanitize test-threads test-long lint lint-layers format

SUPPORT = $(call objects,tests/support)
UNIT_TESTS = $(patsubst %.o,%,$(call objects,tests/unit))
COMBINATIONS = $(BUILD)/tests/combinations/combinations
HTTP_TESTS = $(patsubst %.o,%,$(call objects,tests/http))

$(BUILD)/tests/%.o: INCLUDES = -Iinclude -Iapi -Isolver -Iserver -Itests
$(SUPPORT) $(UNIT_TESTS:=.o) $(HTTP_TESTS:=.o) $(call objects,tests/combinations): | $(BUILD)/ready-to-test

# The benchmark's yardstick gets every advantage.
$(BUILD)/tests/support/plain.o $(BUILD)/tests/support/plain_forecast.o: CFLAGS += -O3 $(if $(filter x86_64,$(shell uname -m)),-march=native)

$(BUILD)/ready-to-test: $(BUILD)/ready-to-build
	@CC="$(firstword $(CC))" CPPFLAGS="$(CPPFLAGS)" sh .ci/setup test
	@touch $@

$(COMBINATIONS): $(call objects,tests/combinations)
$(UNIT_TESTS) $(COMBINATIONS) $(HTTP_TESTS): %: %.o $(SUPPORT) $(call objects,server/jobs) $(API) $(SOLVER)
	@$(LINK) $^ -lcmocka -lcurl -lpcre2-8 $(API_LIBS) -o $@

# Runs every program, as many at once as make has jobs, and fails at the end if any did.
run_tests = --keep-going --output-sync=target $(addsuffix .run,$(1))

$(BUILD)/tests/%.run:
	@CARAVAN=$(BUILD)/caravan $(basename $@)

test: all $(UNIT_TESTS) $(COMBINATIONS) $(HTTP_TESTS)
	@$(MAKE) $(call run_tests,$(UNIT_TESTS) $(COMBINATIONS) $(HTTP_TESTS))

SANITIZED_TEST = test BUILD=$(BUILD)/asan SANITIZE=address,undefined,float-cast-overflow CFLAGS="-O1 -g1"

test-sanitize:
	@TEST_SCALE=0.05 DRAWS=400 $(MAKE) $(SANITIZED_TEST)

test-threads:
	@$(MAKE) test UNIT_TESTS= COMBINATIONS= BUILD=$(BUILD)/tsan SANITIZE=thread CFLAGS="-O1 -g1"

test-long: all $(UNIT_TESTS) $(COMBINATIONS)
	@TEST_SCALE=30 DRAWS=1000000 $(MAKE) $(call run_tests,$(UNIT_TESTS) $(COMBINATIONS))
	@$(MAKE) $(SANITIZED_TEST)

-include tests/bench/bench.mk tests/ops/ops.mk tests/browser/browser.mk tests/fuzz/fuzz.mk tests/compat/compat.mk \
	tests/latex/latex.mk

C_FILES = $(shell find include solver api server tests docs \( -name node_modules -o -name cases \) -prune -o -name '*.[ch]' -print)
SHELL_FILES = .ci/run .ci/setup $(shell find api docker tests -name node_modules -prune -o -name '*.sh' -print)

# Huge pages make the analyser about a tenth quicker.
lint: $(BUILD)/ready-to-test check-messages
	@sh .ci/setup lint
	@clang-format --dry-run --Werror $(C_FILES)
	@$(MAKE) lint-layers
	@sh tests/model.sh
	@shellcheck -x $(SHELL_FILES)
	@echo $(filter %.c,$(C_FILES)) | GLIBC_TUNABLES=glibc.malloc.hugetlb=1 xargs -n 1 -P "$$(nproc)" sh -c \
		'clang-tidy --quiet "$$@" -- $(LANGUAGE) -Iinclude -Isolver -Iapi -Iserver -Itests 2>/dev/null' sh

lint-layers: $(SOLVER) $(API) $(SERVER)
	@BUILD=$(BUILD) sh tests/layers.sh $^

format: $(NODE_TOOLS)
	@clang-format -i $(C_FILES)
	@$(PRETTIER) --write
