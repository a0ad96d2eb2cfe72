# make bench  measures speed and memory as ratios within one run; PARTS="known http" picks parts
# make hunt   solves thousands of awkward levels, and names the slowest

.PHONY: bench hunt

YARDSTICKS = $(addprefix $(BUILD)/tests/support/,levels.o own_levels.o plain.o plain_forecast.o rulebook.o rulebook_known.o) $(call objects,server/jobs) $(API) $(BUILD)/libcaravan.a

$(BUILD)/hunt: $(BUILD)/tests/bench/hunt.o $(YARDSTICKS)
	@$(LINK) $^ $(API_LIBS) -o $@

$(BUILD)/bench: $(filter-out %/hunt.o,$(call objects,tests/bench)) $(YARDSTICKS)
	@$(LINK) $^ $(API_LIBS) -o $@

hunt: $(BUILD)/hunt
	@$(BUILD)/hunt $(ARGS)

bench: all $(BUILD)/bench
	@sh .ci/setup bench
	@$(BUILD)/bench $(PARTS)
	@CARAVAN=$(BUILD)/caravan bash tests/bench/http.sh $(PARTS)
