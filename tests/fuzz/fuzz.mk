# make fuzz  each reader under libFuzzer, AddressSanitizer and UndefinedBehaviorSanitizer
# FUZZ_TARGETS picks the readers, FUZZ_SECONDS is the time for each, and FUZZ_JOBS run at once.
# Logs, corpora and finds stay in build/fuzz/runs. To repeat a find: FUZZ_TARGET=maps build/fuzz/fuzzer FILE

.PHONY: fuzz fuzzer

FUZZ_TARGETS ?= levels maps weather tables workbooks games boards playbooks generate replies
FUZZ_SECONDS ?= 600
FUZZ_JOBS ?= $(shell nproc)

fuzz: fuzzer
	@echo $(FUZZ_TARGETS) | xargs -n 1 -P $(FUZZ_JOBS) bash tests/fuzz/run.sh $(BUILD)/fuzz $(FUZZ_SECONDS)

fuzzer:
	@sh .ci/setup fuzz
	@$(MAKE) $(BUILD)/fuzz/fuzzer BUILD=$(BUILD)/fuzz CC=clang CFLAGS="-O1 -g" \
		SANITIZE=fuzzer-no-link,address,undefined,float-cast-overflow

# The harness's own branches would only mislead the fuzzer.
$(BUILD)/tests/fuzz/%.o: SANITIZERS += -fno-sanitize=fuzzer-no-link

$(BUILD)/fuzzer: $(call objects,tests/fuzz) $(API) $(SOLVER)
	@$(LINK) -fsanitize=fuzzer $^ $(API_LIBS) -o $@
