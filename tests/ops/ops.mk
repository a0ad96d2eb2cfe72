# make test-contract  real replies against api/openapi.yaml, which is linted, and /metrics against promtool;
#                     then a TypeScript client, generated from the description
# make test-cluster   two replicas behind HAProxy, drained and killed under load
# make test-image     builds and runs the Dockerfile with buildah, as root
# make lint-js        Prettier and ESLint; make format mends the first

.PHONY: test-contract test-cluster test-image lint-js

NODE_TOOLS = tests/node_modules/.package-lock.json
PROMTOOL ?= $(or $(shell command -v promtool),$(BUILD)/promtool)

$(NODE_TOOLS): tests/package.json tests/package-lock.json
	@sh .ci/setup node
	@cd tests && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error

# Unpacked, because installing the package would start a Prometheus server.
$(BUILD)/promtool: | $(BUILD)/ready-to-build
	@[ "$(SETUP)" != no ] && command -v apt-get >/dev/null || { echo "Caravan needs promtool on PATH" >&2; exit 1; }
	@rm -rf $@.d && mkdir $@.d && cd $@.d && apt-get download -qq -o APT::Sandbox::User="$$(id -un)" prometheus
	@dpkg -x $@.d/*.deb $@.d && mv $@.d/usr/bin/promtool $@ && rm -r $@.d

test-contract: all $(NODE_TOOLS) $(PROMTOOL)
	@REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true \
		tests/node_modules/.bin/redocly lint --config tests/ops/redocly.yaml --format stylish api/openapi.yaml
	@CARAVAN=$(BUILD)/caravan PROMTOOL=$(PROMTOOL) node --test-reporter=spec tests/ops/contract.js
	@CARAVAN=$(BUILD)/caravan node --test-reporter=spec tests/ops/client.js

test-cluster: all
	@sh .ci/setup cluster
	@CARAVAN=$(BUILD)/caravan bash tests/ops/cluster.sh

test-image:
	@sh .ci/setup image
	@bash tests/ops/image.sh

PRETTIER = tests/node_modules/.bin/prettier --config tests/prettier.config.js --log-level warn \
	'server/web/**/*.{js,css}' 'tests/**/*.{js,ts}'

lint-js: $(NODE_TOOLS)
	@$(PRETTIER) --check
	@tests/node_modules/.bin/eslint --config tests/eslint.config.js --max-warnings 0 \
		--no-error-on-unmatched-pattern tests server/web
