# make messages        adds the source's new messages to the catalogue, and drops those that are gone
# make check-messages  fails on a missing, stale, fuzzy or mismatched translation

.PHONY: messages check-messages $(BUILD)/messages.pot

CATALOGUE = api/messages/zh.po

# What translates an argument, as NAME:POSITION: a printf format, or else plain text.
FORMAT_KEYWORDS = complain:1 quit:2 \
	budget_fail:4 budget_message:2 call_fail:4 call_warn:4 call_message:2 FIELD_FAIL:3 FIELD_WARN:3 MISFIT:3
TEXT_KEYWORDS = N_:1 tr:1 translate:2 budget_translate:2 call_translate:2 budget_insist:3 \
	api_busy:2 report_say:3 field_need:3 field_count:2 field_count_rows:2 field_count_names:2

$(BUILD)/messages.c: $(CATALOGUE) api/tools/catalogue.sh | $(BUILD)/ready-to-build
	@sh api/tools/catalogue.sh $< >$@

$(BUILD)/messages.o: $(BUILD)/messages.c api/wire/language.h
	@$(COMPILE) -Iinclude -Iapi -c $< -o $@

# /docs shows the OpenAPI document's prose, whose JSON strings are also C literals.
$(BUILD)/messages.pot: $(BUILD)/openapi.json
	@sed -n 's/^[^#].*/N_("&")/p' api/messages/terms.txt >$(BUILD)/terms.h
	@grep -oP '"(summary|description)": ?\K"(\\.|[^"\\])*"' $< | sed 's|.*|/* xgettext:no-c-format */ N_(&)|' >>$(BUILD)/terms.h
	@find solver api server $(BUILD)/terms.h -name '*.[ch]' | xgettext --files-from=- --from-code=UTF-8 --no-location \
		--keyword $(addprefix --keyword=,$(FORMAT_KEYWORDS) $(TEXT_KEYWORDS)) \
		$(patsubst %,--flag=%:c-format,$(FORMAT_KEYWORDS)) --output=$@
	@sed -i /^.POT-Creation-Date/d $@

# The catalogue as it should be. It is sorted and has no line numbers, so that changes to it merge.
$(BUILD)/zh.po: $(BUILD)/messages.pot
	@msgmerge --quiet --no-fuzzy-matching $(CATALOGUE) $< | msgattrib --no-obsolete --sort-output --no-wrap --output=$@

messages: $(BUILD)/zh.po
	@cp $< $(CATALOGUE)
	@msgfmt --statistics --output-file=/dev/null $(CATALOGUE)

check-messages: $(BUILD)/zh.po
	@! grep -rhoP '(_progress\([^,]*, |\.phase = )"\K[^"]*' solver api | sed 's/^/phase|/' | grep -vxFf api/messages/terms.txt || \
		{ echo "Add those phases of progress to api/messages/terms.txt."; exit 1; }
	@diff -u $(CATALOGUE) $< || { echo "The catalogue is out of date. Run: make messages"; exit 1; }
	@msgfmt --check-format --output-file=/dev/null $(CATALOGUE)
	@msgcmp $(CATALOGUE) $(BUILD)/messages.pot
