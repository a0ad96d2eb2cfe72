openapi: 3.1.0
info:
  title: Caravan
  version: 2.0.0
  description: >-
    The best strategy for Crossing the Desert, with a daily ledger and a proof. Later releases may add
    fields, and values of code and kind, so clients should ignore what they do not know. With
    Accept text/event-stream, any POST sends progress events (Progress), best events (Best) and a sweep's
    point events (PointEvent), and then one result, which is the usual reply, or one error. Every reply has an X-Request-Id. Messages are in
    English, or in Chinese if options.language or Accept-Language asks for it. The types here are the
    ones that replies use; a request may also give one value for a list of one, as MATLAB sends it.
  license: {name: GPL-3.0-or-later, identifier: GPL-3.0-or-later}
servers:
  - url: .
security:
  - {}
  - bearer: []
  - apiKey: []
paths:
  /solve:
    post:
      operationId: solve
      summary: Find the best strategy for a level
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf: [$ref: '#/components/schemas/Level']
              properties:
                buy: {$ref: '#/components/schemas/Purchase'}
                route: {$ref: '#/components/schemas/Regions', description: 'Fixes the regions entered, from start to end, for one player in any weather.'}
                plan: {$ref: '#/components/schemas/Plan', description: 'Fixes every action, so only purchases are chosen.'}
                plans:
                  type: array
                  items: {oneOf: [$ref: '#/components/schemas/Plan', type: 'null']}
                  description: One for each player, in known weather. The one that is null is found, as the best reply to the rest.
              unevaluatedProperties: false
            examples:
              built-in: {value: {level: 1}}
              own-map:
                value:
                  map: {start: A, end: D, mines: [B], villages: [C], edges: [[A, B], [B, C, 2], [C, D]]}
                  weather: [sunny, hot, sandstorm, hot, sunny, sunny, hot]
                  rules: {initial_funds: 2000, resources: {water: {price: 7.5}}}
              from-text:
                value:
                  map: {start: 1, end: 3, text: "from,to\n1,2\n2,3"}
                  weather: Hot, sand, 晴朗
                  options: {extras: [level]}
              fixed-route: {value: {level: 1, route: [1, 25, 26, 27]}}
              fixed-purchase: {value: {level: 1, buy: {water: 180, food: 330}}}
              fixed-in-unknown-weather: {value: {level: 3, buy: {water: 60, food: 60}, route: [1, 4, 6, 13]}}
              unknown-weather: {value: {level: 4, options: {seed: 7, extras: [policy, value_of_information]}}}
              worst-case: {value: {level: 3, weather: {possible: [sunny, hot, sandstorm], max_sandstorms: 2}}}
              rivals: {value: {level: 5}}
              best-reply:
                value: {level: 5, plans: [[{buy: {water: 30, food: 34}}, {region: 4}, {region: 6}, {region: 13}], null]}
              mixed: {value: {level: 5, options: {concept: symmetric}}}
              rivals-in-unknown-weather: {value: {level: 3, players: 2, options: {concept: cooperative}}}
              infeasible: {value: {level: 2, rules: {load_limit: 100}}}
      responses:
        '200':
          description: The answer, whatever its status.
          headers:
            X-Omitted: {$ref: '#/components/headers/Omitted'}
            X-Warnings: {$ref: '#/components/headers/Warnings'}
          content:
            application/json:
              schema:
                oneOf:
                  - $ref: '#/components/schemas/KnownReply'
                  - $ref: '#/components/schemas/ForecastReply'
                  - $ref: '#/components/schemas/RivalsReply'
            text/csv:
              schema: {type: string, description: One table. A reply that has none is JSON.}
            text/markdown:
              schema: {type: string, description: The reply's tables.}
            application/x-latex:
              schema: {type: string, description: The reply's tables.}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {type: string, format: binary, description: The ledger in the contest's Result.xlsx layout.}
            text/event-stream:
              schema: {$ref: '#/components/schemas/Events'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}
  /simulate:
    post:
      operationId: simulate
      summary: Play a plan, and say where it breaks a rule
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf: [$ref: '#/components/schemas/Level']
              properties:
                plan: {$ref: '#/components/schemas/Plan'}
                plans: {type: array, items: {$ref: '#/components/schemas/Plan'}, description: One for each player.}
                playbook: {$ref: '#/components/schemas/Playbook'}
                table: {type: string, description: "A result table's text: day, region, funds, water and food, for each player."}
                table_base64: {type: string, contentEncoding: base64, description: 'A workbook, or text in another encoding.'}
                table_index: {type: integer, minimum: 1, description: 'Which of several tables, counted on through the sheets; for several players, that of the first.'}
                sheet: {$ref: '#/components/schemas/Sheet'}
              unevaluatedProperties: false
            examples:
              valid:
                value: {level: 1, plan: [{buy: {water: 50, food: 40}}, {region: 25}, {region: 26}, {region: 27}]}
              unknown-weather:
                value: {level: 3, plan: [{buy: {water: 40, food: 50}}, {region: 5}, {region: 6}, {region: 13}]}
              playbook:
                value: {level: 3, playbook: {buy: {water: 60, food: 60}, actions: [{if: {weather: [hot], day: {max: 2}}, do: stay}]}}
              side-by-side:
                value:
                  level: 5
                  plans:
                    - [{buy: {water: 60, food: 60}}, {region: 5}, {region: 6}, {region: 13}]
                    - [{buy: {water: 30, food: 34}}, {region: 5}, {region: 6}, {region: 13}]
              table: {value: {level: 1, table: "day,region,funds,water,food\n0,1,9410,42,38\n1,25,9410,26,26\n2,26,9410,11,14"}}
              thirsty:
                value: {level: 1, plan: [{buy: {water: 20, food: 40}}, {region: 25}, {region: 26}]}
      responses:
        '200':
          description: The verdict.
          headers:
            X-Omitted: {$ref: '#/components/headers/Omitted'}
            X-Warnings: {$ref: '#/components/headers/Warnings'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Verdict'}
            text/csv:
              schema: {type: string, description: One table. A reply that has none is JSON.}
            text/markdown:
              schema: {type: string, description: The reply's tables.}
            application/x-latex:
              schema: {type: string, description: The reply's tables.}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {type: string, format: binary, description: The ledger in the contest's Result.xlsx layout.}
            text/event-stream:
              schema: {$ref: '#/components/schemas/Events'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}
  /advise:
    post:
      operationId: advise
      summary: Say what to buy and do today, from any state
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf: [$ref: '#/components/schemas/Level']
              properties:
                day: {type: integer, minimum: 0, description: Days gone.}
                past: {$ref: '#/components/schemas/Days', description: 'Their weather, where the model needs it.'}
                today: {$ref: '#/components/schemas/Sky'}
                state: {$ref: '#/components/schemas/State'}
                states: {type: array, items: {$ref: '#/components/schemas/State'}, description: One for each of several players.}
              unevaluatedProperties: false
            examples:
              opening: {value: {level: 3}}
              two-players: {value: {level: 3, players: 2, today: sunny}}
              in-a-village:
                value: {level: 4, day: 12, today: hot, state: {region: 14, stock: {water: 30, food: 50}, funds: 9000}}
              off-the-plan:
                value: {level: 1, day: 22, state: {region: 9, stock: {water: 60, food: 60}, funds: 7000}}
      responses:
        '200':
          description: The advice.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Advice'}
            text/event-stream:
              schema: {$ref: '#/components/schemas/Events'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}
  /sweep:
    post:
      operationId: sweep
      summary: Solve a level at many values of one or two parameters
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf: [$ref: '#/components/schemas/Level']
              required: [vary]
              properties:
                vary: {type: array, items: {$ref: '#/components/schemas/Axis'}, minItems: 1, maxItems: 2, description: The last varies fastest.}
                buy: {$ref: '#/components/schemas/Purchase'}
                route: {$ref: '#/components/schemas/Regions', description: 'Fixes the regions entered at every point.'}
              unevaluatedProperties: false
            examples:
              load-limit: {value: {level: 1, vary: [{pointer: /rules/load_limit, from: 200, to: 1400, step: 300}]}}
              purchase: {value: {level: 1, buy: {food: 330}, vary: [{pointer: /buy/water, values: [1, 180, 181]}]}}
              rivals: {value: {level: 5, vary: [{pointer: /rules/mine_income, values: [200, 2000]}]}}
              mixed: {value: {level: 5, options: {concept: symmetric}, vary: [{pointer: /rules/mine_income, values: [200]}]}}
              two-parameters:
                value:
                  level: 3
                  vary: [{pointer: /rules/mine_income, values: [200, -1]}, {pointer: /weather/probabilities/hot, values: [0, 0.5]}]
      responses:
        '200':
          description: The points, in order.
          headers:
            X-Omitted: {$ref: '#/components/headers/Omitted'}
            X-Warnings: {$ref: '#/components/headers/Warnings'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Sweep'}
            text/csv:
              schema: {type: string, description: One table. A reply that has none is JSON.}
            text/markdown:
              schema: {type: string, description: The reply's tables.}
            application/x-latex:
              schema: {type: string, description: The reply's tables.}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {type: string, format: binary, description: The points.}
            text/event-stream:
              schema: {$ref: '#/components/schemas/Events'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}
  /generate:
    post:
      operationId: generate
      summary: Make random levels with the same rules
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf: [$ref: '#/components/schemas/Level']
              properties:
                seed: {type: integer, minimum: 0, description: By default 0.}
                count: {type: integer, minimum: 1, maximum: 100, description: By default 1.}
                regions: {type: integer, minimum: 2, maximum: 200, description: By default 30.}
                mines: {type: integer, minimum: 0, maximum: 10, description: By default 1.}
                villages: {type: integer, minimum: 0, maximum: 10, description: By default 1.}
                effort: {type: integer, minimum: 1, maximum: 100000, description: Millions of states to search. By default 300.}
                wanted:
                  type: object
                  properties:
                    objective: {$ref: '#/components/schemas/WantedRange'}
                    gain: {$ref: '#/components/schemas/WantedRange'}
                    margin: {$ref: '#/components/schemas/WantedRange'}
              unevaluatedProperties: false
            examples:
              small: {value: {level: 1, seed: 1, regions: 9}}
      responses:
        '200':
          description: The levels found.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Generation'}
            text/event-stream:
              schema: {$ref: '#/components/schemas/Events'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}
  /export:
    post:
      operationId: export
      summary: Write a level as an integer program
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf: [$ref: '#/components/schemas/Level']
              properties:
                format: {enum: [lp], default: lp}
              unevaluatedProperties: false
            examples:
              built-in: {value: {level: 1, format: lp}}
      responses:
        '200':
          description: The model of a one-player level in known weather, in the LP format.
          headers:
            X-Warnings: {$ref: '#/components/headers/Warnings'}
          content:
            text/plain:
              schema: {type: string}
            text/event-stream:
              schema: {$ref: '#/components/schemas/Events'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}
  /render:
    post:
      operationId: render
      summary: Write a finished reply as tables, without solving again
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [reply]
              properties:
                reply:
                  description: The JSON that any operation answered. A workbook may hold a list of them.
                  oneOf:
                    - {type: object, additionalProperties: true}
                    - {type: array, items: {type: object, additionalProperties: true}, minItems: 1}
                format: {enum: [text, csv, markdown, latex, xlsx], description: 'By default the one that Accept names, or else text.'}
                table: {type: string, description: 'The name of the one table to write, such as ledger. A workbook ignores it.'}
                options: {$ref: '#/components/schemas/Options'}
              unevaluatedProperties: false
            examples:
              sweep:
                value:
                  format: markdown
                  reply: {pointers: [/rules/load_limit], points: [{values: [1200], status: optimal, objective: 10470}]}
      responses:
        '200':
          description: The tables.
          headers:
            X-Omitted: {$ref: '#/components/headers/Omitted'}
            X-Warnings: {$ref: '#/components/headers/Warnings'}
          content:
            text/plain:
              schema: {type: string, description: The reply as the command line prints it.}
            text/csv:
              schema: {type: string, description: One table.}
            text/markdown:
              schema: {type: string, description: The reply's tables.}
            application/x-latex:
              schema: {type: string, description: The reply's tables.}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {type: string, format: binary, description: 'The ledgers, or the points of a sweep.'}
            text/event-stream:
              schema: {$ref: '#/components/schemas/Events'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}
  /routes:
    post:
      operationId: routes
      summary: Count and list the shortest routes on a map
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf: [$ref: '#/components/schemas/Level']
              properties:
                from: {$ref: '#/components/schemas/Region', description: By default the map's start.}
                to: {$ref: '#/components/schemas/Region', description: By default its end.}
                via: {$ref: '#/components/schemas/Regions', description: Up to 100 stops in order.}
                limit: {type: integer, minimum: 0, maximum: 1000, default: 10}
                lengths: {enum: [borders, positions], default: borders, description: What a border's length is taken from.}
              unevaluatedProperties: false
            examples:
              knight: {value: {map: {grid: {rows: 8, columns: 8, moves: knight}}, from: 1, to: 64, limit: 2}}
              no-route: {value: {map: {grid: {cells: ['101']}}, from: 1, to: 3}}
      responses:
        '200':
          description: The routes. Having none is an answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Routes'}
            text/event-stream:
              schema: {$ref: '#/components/schemas/Events'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}
  /tactics:
    post:
      operationId: tactics
      summary: Find where to guard or block a map
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf: [$ref: '#/components/schemas/Level']
              properties:
                from: {$ref: '#/components/schemas/Regions', description: By default the map's start.}
                to: {$ref: '#/components/schemas/Regions', description: By default its end.}
                zone: {$ref: '#/components/schemas/Regions'}
                betweenness: {type: boolean, default: true}
                runners:
                  type: array
                  maxItems: 100
                  items:
                    type: object
                    required: [route]
                    properties:
                      name: {type: string}
                      route: {$ref: '#/components/schemas/Regions'}
                      start: {type: number, default: 0}
                lengths: {enum: [borders, positions], default: borders, description: What a border's length is taken from.}
              unevaluatedProperties: false
            examples:
              flag: {value: {level: 1, zone: [1, 2, 25], runners: [{route: [1, 25, 26]}, {name: guard, route: [26, 25], start: 0.5}]}}
      responses:
        '200':
          description: Each part is null if it was not asked for.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Tactics'}
            text/event-stream:
              schema: {$ref: '#/components/schemas/Events'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}
  /games:
    post:
      operationId: games
      summary: Say who wins a game of two players taking turns
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [games]
              properties:
                games:
                  type: array
                  description: A sum. Each part has a heap, or moves and a position.
                  items:
                    type: object
                    properties:
                      heap: {type: integer, minimum: 0}
                      take: {type: array, items: {type: integer, minimum: 1}}
                      moves: {type: object, additionalProperties: {type: array, items: {type: [string, integer]}}}
                      position: {type: [string, integer]}
                misere: {type: boolean, default: false}
                scores: {type: object, additionalProperties: {type: number}, description: The first player's gain by position.}
                depth: {type: integer, minimum: 0, description: 'With scores, the moves to look ahead.'}
                options: {$ref: '#/components/schemas/Options'}
              unevaluatedProperties: false
            examples:
              heaps: {value: {games: [{heap: 5}, {heap: 9, take: [1, 2, 3]}]}}
              scored: {value: {games: [{moves: {a: [b, c], c: [d]}, position: a}], scores: {b: 1, d: 2}}}
      responses:
        '200':
          description: The winner.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Ruling'}
            text/event-stream:
              schema: {$ref: '#/components/schemas/Events'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}
  /puzzles:
    post:
      operationId: puzzles
      summary: Solve a sliding-block puzzle in the fewest moves
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [board, target]
              properties:
                board: {type: [array, string], items: {type: string}, description: 'Rows: a letter a block, . free, # a wall. Or a square board on one line, where o is also free and x a wall.'}
                target: {type: string, description: The block to bring to the right edge.}
                options: {$ref: '#/components/schemas/Options'}
              unevaluatedProperties: false
            examples:
              hardest: {value: {board: [GBB.L., GHI.LM, GHIAAM, CCCK.M, ..JKDD, EEJFF.], target: A}}
      responses:
        '200':
          description: The moves.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Escape'}
            text/event-stream:
              schema: {$ref: '#/components/schemas/Events'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}
  /:
    get:
      operationId: page
      summary: Give the web page
      responses:
        '200':
          description: It uses only this API, and loads nothing from another host.
          content:
            text/html:
              schema: {type: string}
        4XX: {$ref: '#/components/responses/Problem'}
  /levels:
    get:
      operationId: listLevels
      summary: List the built-in levels
      responses:
        '200':
          description: The contest's six levels, and a seventh of ours.
          content:
            application/json:
              schema:
                type: object
                required: [levels]
                properties:
                  levels:
                    type: array
                    items:
                      type: object
                      required: [level, name, players, weather]
                      properties:
                        level: {type: integer}
                        name: {type: string}
                        players: {type: integer}
                        weather: {enum: [known, unknown]}
        4XX: {$ref: '#/components/responses/Problem'}
  /levels/{n}:
    get:
      operationId: getLevel
      summary: Get a built-in level
      parameters:
        - {name: n, in: path, required: true, schema: {type: integer, minimum: 1, maximum: 7}, example: 1}
      responses:
        '200':
          description: The level, ready to edit and post.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Level'}
        4XX: {$ref: '#/components/responses/Problem'}
  /healthz:
    get:
      operationId: health
      summary: Say that the process is alive
      responses:
        '200':
          description: It is.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Health'}
        4XX: {$ref: '#/components/responses/Problem'}
  /readyz:
    get:
      operationId: ready
      summary: Say whether to send this replica work
      responses:
        '200':
          description: Yes.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Health'}
        4XX: {$ref: '#/components/responses/Problem'}
        '503': {$ref: '#/components/responses/Problem'}
  /metrics:
    get:
      operationId: metrics
      summary: Give Prometheus metrics
      responses:
        '200':
          description: Requests, durations, jobs and the cache.
          content:
            text/plain:
              schema: {type: string}
        4XX: {$ref: '#/components/responses/Problem'}
  /openapi.json:
    get:
      operationId: openapi
      summary: Give this description
      responses:
        '200':
          description: OpenAPI 3.1.
          content:
            application/json:
              schema: {type: object, additionalProperties: true}
        4XX: {$ref: '#/components/responses/Problem'}
  /docs:
    get:
      operationId: docs
      summary: Give this description as a page
      responses:
        '200':
          description: It loads nothing from another host.
          content:
            text/html:
              schema: {type: string}
        4XX: {$ref: '#/components/responses/Problem'}
components:
  securitySchemes:
    bearer: {type: http, scheme: bearer, description: Needed only if the server has an API key.}
    apiKey: {type: apiKey, in: header, name: X-API-Key, description: The same key.}
  headers:
    Omitted:
      description: The extras, and `stopped` or `violations`, that a reply of tables leaves out, with commas.
      schema: {type: string}
    Warnings:
      description: The codes of the warnings of a reply that is not JSON, with commas.
      schema: {type: string}
  responses:
    Problem:
      description: An RFC 9457 problem document. A 503 has Retry-After.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
  # Two rules keep generated types right. A schema extends another with allOf, since fields beside a $ref are dropped.
  # A default here is given in words, since the keyword makes its field required.
  schemas:
    Problem:
      type: object
      required: [status, code, detail, pointer]
      properties:
        type: {type: string}
        title: {type: string}
        status: {type: integer}
        code:
          type: string
          description: >-
            One of bad_json, bad_request, unauthorized, not_found, method_not_allowed, limit, unknown_key, bad_value,
            ambiguous, unsupported, internal and busy.
        detail: {type: string, description: What to change.}
        pointer: {type: string, description: A JSON pointer to the field at fault.}
        sheets: {$ref: '#/components/schemas/SheetNames'}
        stopped:
          enum: [time, memory, shutdown]
          description: Present if the work was cut short. After time or shutdown, the same request may succeed later.
    Events:
      description: Server-sent events. Each one's data is a line of JSON.
      anyOf: [$ref: '#/components/schemas/Progress', $ref: '#/components/schemas/Best', $ref: '#/components/schemas/Reply',
              $ref: '#/components/schemas/PointEvent', $ref: '#/components/schemas/Problem', type: string]
    Progress:
      type: object
      required: [phase]
      properties:
        phase: {type: string}
        milliseconds: {type: integer}
        fraction: {type: [number, 'null'], description: 'Of this phase, from 0 to 1, if it is known.'}
    Best:
      type: object
      required: [objective]
      properties:
        objective: {$ref: '#/components/schemas/Money'}
        bound: {$ref: '#/components/schemas/Money'}
        plan: {$ref: '#/components/schemas/Plan'}
    PointEvent:
      type: object
      allOf: [$ref: '#/components/schemas/Progress']
      required: [index, count, point]
      properties:
        index: {type: integer, description: 'Its place in points, from 0.'}
        count: {type: integer, description: The points of the whole sweep.}
        point: {$ref: '#/components/schemas/SweepPoint'}
    Health:
      type: object
      required: [status, version]
      properties:
        status: {const: ok}
        version: {type: string}

    # What requests are made of
    Region: {type: [integer, string], description: 'An id. 7 and "7" are one region.'}
    Regions: {type: array, items: {$ref: '#/components/schemas/Region'}}
    Purchase:
      type: object
      description: Exactly what one player buys on day 0, in boxes, and in units of each item. Whatever is absent is 0.
      properties:
        water: {type: integer, minimum: 0}
        food: {type: integer, minimum: 0}
      additionalProperties: {type: integer, minimum: 0}
    Sky: {type: string, description: 'sunny, hot, sandstorm, or one of rules.weather_kinds.'}
    Days: {type: array, items: {$ref: '#/components/schemas/Sky'}, description: Day 1 first.}
    BySky:
      type: object
      properties:
        sunny: {type: number, minimum: 0}
        hot: {type: number, minimum: 0}
        sandstorm: {type: number, minimum: 0}
      additionalProperties: {type: number, minimum: 0}
    Boxes:
      type: object
      properties:
        water: {type: integer, minimum: 0}
        food: {type: integer, minimum: 0}
      additionalProperties: {type: integer, minimum: 0, description: The units of each of rules.items.}
    Site:
      type: [object, 'null']
      description: With income or yield it is a mine, and with prices a village that sells only those goods.
      properties:
        income: {type: number, minimum: 0, maximum: 1000000000, description: By default mine_income.}
        yield: {type: [object, 'null'], description: 'Units a day, by item.', additionalProperties: {type: [integer, 'null'], minimum: 0}}
        prices:
          type: [object, 'null']
          properties:
            water: {type: number, minimum: 0, maximum: 1000000000}
            food: {type: number, minimum: 0, maximum: 1000000000}
    Terrain:
      type: [object, 'null']
      description: It applies to a day that ends in one of its regions.
      properties:
        regions: {$ref: '#/components/schemas/Regions'}
        factor: {type: integer, minimum: 1, maximum: 100, description: Of what the day uses. By default 1.}
        weather: {$ref: '#/components/schemas/Days', description: "In place of the level's."}
    WeatherKind:
      type: [object, 'null']
      properties:
        halts: {type: boolean, description: Whether it forbids a move. By default only sandstorm does.}
    Protection:
      type: [object, 'null']
      description: The day on which a unit is used up. Whatever is left out is as without the item.
      properties:
        water: {type: integer, minimum: 0}
        food: {type: integer, minimum: 0}
        halts: {type: boolean}
    Item:
      type: [object, 'null']
      properties:
        weight: {type: integer, minimum: 1, maximum: 1000000, description: Of a unit. A new item needs it.}
        value: {type: number, minimum: 0, maximum: 1000000000, description: 'Of a unit, on arrival. By default 0.'}
        price: {type: number, minimum: 0, maximum: 1000000000, description: 'Of a pack, on day 0. Without it the item is not sold.'}
        pack: {type: integer, minimum: 1, maximum: 20000, description: By default 1 unit.}
        protects: {type: [object, 'null'], description: By weather., additionalProperties: {$ref: '#/components/schemas/Protection'}}
    Map:
      type: object
      description: Roles, and exactly one shape.
      properties:
        start: {$ref: '#/components/schemas/Region'}
        end: {$ref: '#/components/schemas/Region'}
        mines: {$ref: '#/components/schemas/Regions'}
        villages: {$ref: '#/components/schemas/Regions'}
        sites: {type: [object, 'null'], description: By region., additionalProperties: {$ref: '#/components/schemas/Site'}}
        terrains: {type: [object, 'null'], description: By name., additionalProperties: {$ref: '#/components/schemas/Terrain'}}
        one_way:
          type: [array, 'null']
          description: 'Each [from, to]. The border is added if the map lacks it.'
          items: {type: array, items: {$ref: '#/components/schemas/Region'}, minItems: 2, maxItems: 2}
        positions:
          type: object
          description: '[x, y] by region.'
          additionalProperties: {type: array, items: {type: number}, minItems: 2, maxItems: 2}
        edges:
          type: array
          description: 'Each [a, b] or [a, b, length].'
          items: {type: array, items: {type: [number, string]}, minItems: 2, maxItems: 3}
        neighbours: {type: object, additionalProperties: {$ref: '#/components/schemas/Regions'}}
        matrix:
          type: array
          description: Regions count from 1. A positive entry off the diagonal is a border's length.
          items: {type: array, items: {type: number}}
        text: {type: string, description: 'A map file: a list of borders or of neighbours, or a matrix.'}
        text_base64: {type: string, contentEncoding: base64, description: 'A workbook, or text in another encoding.'}
        format: {type: string, description: 'How to read the text, as an ambiguous error names it.'}
        length_column: {type: [string, integer], description: "Which column of an edge list holds the lengths, by heading or from 1."}
        sheet: {$ref: '#/components/schemas/Sheet'}
        grid:
          type: object
          description: Regions count from 1, row by row, blocked cells included.
          properties:
            shape: {enum: [square, hex], description: By default square.}
            rows: {type: integer, minimum: 1}
            columns: {type: integer, minimum: 1}
            cells: {type: array, items: {type: string, pattern: '^[01]+$'}, description: 0 is blocked.}
            moves: {enum: [orthogonal, king, knight], description: By default orthogonal.}
            cut_corners: {type: boolean, description: "By default true. If false, a king steps diagonally only where both cells beside the step are open."}
    Weather:
      anyOf:
        - type: array
          description: Known, day 1 first. Each is a word in English or Chinese, or a code.
          items: {type: [string, integer]}
        - {type: string, description: Such a list as text.}
        - type: object
          description: 'Such a list from a file, as text or text_base64.'
          properties:
            text: {type: string}
            text_base64: {type: string, contentEncoding: base64}
            codes: {enum: [0-2, 1-3], description: 'For sunny, hot and sandstorm.'}
            line: {type: integer, minimum: 1, description: Which of several samples.}
            column: {type: [string, integer], description: 'Which column holds the days, by heading or from 1.'}
            first_day: {type: integer, minimum: 0, maximum: 1, description: '0 leaves the first entry out, and 1 keeps it.'}
            sheet: {$ref: '#/components/schemas/Sheet'}
        - type: object
          description: Independent days, or with transitions a Markov chain.
          required: [probabilities]
          properties:
            probabilities: {$ref: '#/components/schemas/BySky'}
            transitions: {type: object, additionalProperties: {$ref: '#/components/schemas/BySky'}}
            known: {$ref: '#/components/schemas/Days'}
        - type: object
          description: The worst case.
          required: [possible]
          properties:
            possible: {$ref: '#/components/schemas/Days'}
            max_sandstorms: {type: integer, minimum: 0}
    Resource:
      type: object
      properties:
        weight: {type: integer, minimum: 1, maximum: 1000000}
        price: {type: number, minimum: 0, maximum: 1000000000}
        consumption: {$ref: '#/components/schemas/BySky'}
    Rules:
      type: object
      description: Whatever is left out is as in the built-in level, or else has its default. Money and price factors take two decimals.
      properties:
        deadline: {type: integer, minimum: 0, maximum: 1000, description: By default the length of a weather list.}
        initial_funds: {type: number, minimum: 0, maximum: 1000000000, description: By default 10000.}
        load_limit: {type: integer, minimum: 0, maximum: 1000000, description: By default 1200.}
        mine_income: {type: number, minimum: 0, maximum: 1000000000, description: By default 1000.}
        walk_factor: {type: integer, minimum: 1, maximum: 100, description: By default 2.}
        mine_factor: {type: integer, minimum: 1, maximum: 100, description: By default 3.}
        village_price_factor: {type: number, minimum: 1, maximum: 100, description: By default 2.}
        crowded_price_factor: {type: number, minimum: 1, maximum: 100, description: By default 4.}
        refund_factor: {type: number, minimum: 0, maximum: 1, description: By default 0.5.}
        failure_penalty: {type: number, minimum: 0, maximum: 1000000000, description: By default 1000000.}
        failure_forfeits: {type: boolean, description: "Whether a player who fails loses the funds in hand, so that the payoff is minus failure_penalty. For one player; by default false."}
        round_trip: {type: boolean, description: 'Whether the end is the start, and the game ends on the first move into it. By default false.'}
        weather_kinds:
          type: [object, 'null']
          description: By name, 8 in all. A new kind needs a consumption of both goods.
          additionalProperties: {$ref: '#/components/schemas/WeatherKind'}
        items: {type: [object, 'null'], description: 'By name, at most 4. For one player.', additionalProperties: {$ref: '#/components/schemas/Item'}}
        village_purchase: {enum: [morning, evening], description: By default morning.}
        resources:
          type: object
          properties:
            water: {$ref: '#/components/schemas/Resource'}
            food: {$ref: '#/components/schemas/Resource'}
    Options:
      type: object
      properties:
        time_limit_ms: {type: integer, minimum: 1, description: Covers queueing and solving.}
        method: {enum: [search, milp], description: By default search.}
        concept: {enum: [nash, cooperative, symmetric], description: By default nash.}
        weather: {$ref: '#/components/schemas/Days', description: 'In unknown weather, the days to play on.'}
        seed: {type: integer, minimum: 0, description: By default 0.}
        encoding: {type: string, description: 'Of every file given in base64, as iconv names it. By default UTF-8, UTF-16 or else GB2312.'}
        language: {enum: [en, zh], description: The language of messages. By default Accept-Language chooses it.}
        table:
          enum: [ledger, policy, playbook, alternatives, mixture]
          description: The one table that a reply in CSV, Markdown or LaTeX holds. `policy` and `playbook` also ask for that extra.
        alternatives: {type: integer, minimum: 1, maximum: 20, description: 'For /solve, with one player in known weather: how many of the best itineraries to list.'}
        extras: {type: array, items: {enum: [policy, playbook, value_of_information, level, rows]}}
    Level:
      type: object
      properties:
        level: {type: integer, minimum: 1, maximum: 7, description: A built-in level to start from.}
        name: {type: string}
        map: {$ref: '#/components/schemas/Map'}
        weather: {$ref: '#/components/schemas/Weather'}
        rules: {$ref: '#/components/schemas/Rules'}
        players: {type: integer, minimum: 1, maximum: 8, description: 'By default 1, or as in the built-in level.'}
        options: {$ref: '#/components/schemas/Options'}
    Place:
      type: object
      properties:
        region: {$ref: '#/components/schemas/Region'}
        toward: {$ref: '#/components/schemas/Region', description: 'Part way along a long border: its far end.'}
        progress: {type: integer, description: 'Part way along a long border: the days walked from region.'}
    Step:
      allOf: [$ref: '#/components/schemas/Place']
      properties:
        day: {type: integer}
        action: {enum: [start, stay, move, mine]}
        use: {type: string, description: The item that the day uses up.}
        buy: {$ref: '#/components/schemas/Boxes'}
    Plan: {type: array, items: {$ref: '#/components/schemas/Step'}, description: A row a day from day 0.}
    Axis:
      type: object
      description: Either values, or from, to and step. Varying one probability rescales the others.
      required: [pointer]
      properties:
        pointer: {type: string, description: 'Into /rules, /weather, /map or /buy, or /players.'}
        values: {type: array, items: {}}
        from: {type: number}
        to: {type: number}
        step: {type: number}
    State:
      allOf: [$ref: '#/components/schemas/Place']
      description: Before any purchase, unless bought is true.
      properties:
        stock: {$ref: '#/components/schemas/Boxes'}
        funds: {type: number, minimum: 0}
        status: {enum: [playing, arrived, failed], description: By default playing.}
        bought: {type: boolean, description: "Whether today's purchase has been made, so that the advice buys nothing. A stock then needs funds, on day 0 too. By default false."}

    # What replies are made of
    Money: {type: [number, 'null'], description: Rounded to four decimals.}
    Note:
      type: object
      required: [code, message]
      properties:
        code: {type: string}
        message: {type: string}
        pointer: {type: string}
    Reply:
      type: object
      required: [stopped, warnings, stats]
      properties:
        stopped: {enum: [null, time, memory, shutdown], description: What cut the work short.}
        name: {type: string, description: "The level's name, if it has one, from /solve, /simulate and /sweep."}
        sheets: {$ref: '#/components/schemas/SheetNames'}
        warnings: {type: array, items: {$ref: '#/components/schemas/Note'}}
        stats:
          type: object
          properties:
            milliseconds: {type: number}
            peak_bytes: {type: integer}
            nodes: {type: integer}
    Answer:
      allOf: [$ref: '#/components/schemas/Reply']
      required: [status]
      properties:
        status: {enum: [optimal, equilibrium, feasible, infeasible, unknown]}
        reason: {$ref: '#/components/schemas/Note', description: Why it is infeasible.}
        objective: {$ref: '#/components/schemas/Money'}
        bound: {$ref: '#/components/schemas/Money', description: No strategy is worth more. It is rounded up.}
        level: {$ref: '#/components/schemas/Level', description: 'With the extra: the level as it was understood.'}
    LedgerRow:
      allOf: [$ref: '#/components/schemas/Step']
      description: Funds and stock stand as after any purchase, and before the refund.
      required: [day, weather, action, region, buy, used, income, spent, funds, stock, load]
      properties:
        weather: {type: [string, 'null'], description: Null on day 0.}
        region: {$ref: '#/components/schemas/Region'}
        used: {$ref: '#/components/schemas/Boxes'}
        income: {type: number}
        spent: {type: number}
        funds: {type: number}
        stock: {$ref: '#/components/schemas/Boxes'}
        load: {type: integer}
    Leg:
      allOf: [$ref: '#/components/schemas/Place']
      required: [kind, first_day, last_day, days, money]
      properties:
        kind: {enum: [travel, wait, mine, buy]}
        first_day: {type: integer}
        last_day: {type: integer}
        days: {type: integer}
        from: {$ref: '#/components/schemas/Region'}
        used: {$ref: '#/components/schemas/Boxes'}
        buy: {$ref: '#/components/schemas/Boxes'}
        mined: {type: object, additionalProperties: {type: integer}, description: 'For a leg of mining on a level with items: the units of each that it yields.'}
        money: {type: number, description: Income less spending.}
        visit: {enum: [front, cycle, terminal], description: 'Before, between or after the spells of mining.'}
    Strategy:
      type: [object, 'null']
      required: [buy, route, plan, legs]
      properties:
        buy: {$ref: '#/components/schemas/Boxes'}
        route: {$ref: '#/components/schemas/Regions'}
        plan: {$ref: '#/components/schemas/Plan'}
        legs: {type: array, items: {$ref: '#/components/schemas/Leg'}}
        direct_funds: {$ref: '#/components/schemas/Money', description: The result of going straight to the end.}
        gain: {$ref: '#/components/schemas/Money', description: Over direct_funds.}
    Play:
      type: object
      properties:
        arrived: {type: boolean}
        arrival_day: {type: [integer, 'null']}
        final_funds: {$ref: '#/components/schemas/Money'}
        refund: {$ref: '#/components/schemas/Money'}
        strategy: {$ref: '#/components/schemas/Strategy'}
        ledger: {type: array, items: {$ref: '#/components/schemas/LedgerRow'}}
    KnownReply:
      description: One player in known weather.
      allOf: [$ref: '#/components/schemas/Answer', $ref: '#/components/schemas/Play']
      required: [kind, objective, bound, arrived, arrival_day, final_funds, strategy, ledger]
      properties:
        kind: {const: known}
        alternatives:
          type: array
          description: The best plan of each of the best itineraries, the optimum first. A warning says why the list is shorter than was asked.
          items:
            type: object
            required: [objective, shortfall, arrival_day, itinerary, route, plan]
            properties:
              objective: {type: number}
              shortfall: {type: number, description: How far it is under the optimum.}
              arrival_day: {type: integer}
              itinerary: {type: array, items: {$ref: '#/components/schemas/Region'}, description: 'Where the plan mines or buys after day 0, in order, with repeats in a row merged.'}
              route: {type: array, items: {$ref: '#/components/schemas/Region'}}
              plan: {type: array, items: {$ref: '#/components/schemas/Step'}}
    Violation:
      type: object
      required: [day, code, message]
      properties:
        day: {type: integer}
        code:
          type: string
          description: >-
            One of not_adjacent, sandstorm, not_a_mine, not_a_village, out_of_water, out_of_food, over_load,
            out_of_funds, deadline, not_arrived, not_sold, no_use, out_of_item and table_mismatch.
        message: {type: string}
        player: {type: integer}
        column: {type: string, description: "A table's first wrong cell: its column."}
        line: {type: integer, description: Its line.}
        found: {type: [number, string, 'null']}
        expected: {type: [number, string, 'null']}
    PlaybookRange:
      type: object
      properties:
        min: {type: integer}
        max: {type: integer}
      additionalProperties: false
    PlaybookTests:
      type: object
      description: A rule applies if all of its tests hold.
      properties:
        regions: {$ref: '#/components/schemas/Regions'}
        weather: {type: array, items: {type: string}}
        day: {$ref: '#/components/schemas/PlaybookRange', description: The coming day.}
        water: {$ref: '#/components/schemas/PlaybookRange'}
        food: {$ref: '#/components/schemas/PlaybookRange'}
      additionalProperties: false
    Playbook:
      type: object
      description: Each morning the first purchase that applies is made, and then the first action that applies. With no action, go to the end.
      required: [buy]
      properties:
        buy: {$ref: '#/components/schemas/Boxes', description: On day 0.}
        purchases:
          type: array
          maxItems: 200
          items:
            type: object
            required: [top_up]
            properties:
              if: {$ref: '#/components/schemas/PlaybookTests'}
              top_up: {$ref: '#/components/schemas/Boxes', description: 'Buys up to these stocks, water first, as far as it can.'}
            additionalProperties: false
        actions:
          type: array
          maxItems: 200
          items:
            type: object
            required: [do]
            properties:
              if: {$ref: '#/components/schemas/PlaybookTests'}
              do: {enum: [mine, stay, go]}
              to: {$ref: '#/components/schemas/Region', description: Where go leads.}
            additionalProperties: false
        objective: {type: number, description: Exact. It is ignored in a request.}
        success_probability: {type: number, description: Exact. It is ignored in a request.}
        text: {type: array, items: {type: string}, description: 'A sentence for each rule, purchases first. It is ignored in a request.'}
      additionalProperties: false
    Verdict:
      allOf: [$ref: '#/components/schemas/Reply', $ref: '#/components/schemas/Play']
      required: [valid, violations]
      properties:
        valid: {type: boolean}
        violations: {type: array, items: {$ref: '#/components/schemas/Violation'}}
        optimum: {$ref: '#/components/schemas/Money'}
        shortfall: {$ref: '#/components/schemas/Money'}
        success_probability: {type: number, description: 'Of a playbook, or of a fixed plan in unknown weather.'}
        playbook: {$ref: '#/components/schemas/Playbook'}
        objective: {$ref: '#/components/schemas/Money', description: 'The payoff, or its expectation.'}
        columns: {$ref: '#/components/schemas/TableColumns'}
        rows: {$ref: '#/components/schemas/TableRows'}
        crowding: {$ref: '#/components/schemas/Crowding'}
        players:
          type: array
          items:
            allOf: [$ref: '#/components/schemas/Play']
            properties:
              player: {type: integer}
              valid: {type: boolean}
              violations: {type: array, items: {$ref: '#/components/schemas/Violation'}}
              objective: {$ref: '#/components/schemas/Money'}
              columns: {$ref: '#/components/schemas/TableColumns'}
              rows: {$ref: '#/components/schemas/TableRows'}
    TableColumns: {type: array, items: {type: string}, description: "With the extra `rows`: the table's columns that were read."}
    TableRows:
      type: array
      description: "With the extra `rows`: the table's rows that have an amount, with a cell for each of `columns`."
      items:
        type: object
        required: [line, cells]
        properties:
          line: {type: integer}
          cells: {type: array, items: {type: string}}
    SheetNames: {type: array, items: {type: string}, description: "The visible sheets of the request's workbook; of several, the last read."}
    Sheet: {type: [string, integer], description: 'A sheet of the workbook, by its name or its place from 1.'}
    Interval: {type: array, items: {type: number}, minItems: 2, maxItems: 2, description: 'From and to, at 95%.'}
    Outcomes:
      type: [object, 'null']
      description: The final funds of those who arrive.
      properties:
        mean: {type: number}
        mean_interval: {$ref: '#/components/schemas/Interval'}
        samples: {type: integer}
        quantiles:
          type: array
          items:
            type: object
            properties:
              level: {type: number}
              funds: {type: number}
              funds_interval: {$ref: '#/components/schemas/Interval'}
        histogram:
          type: array
          items:
            type: object
            properties:
              from: {type: number}
              to: {type: number}
              probability: {type: number}
              probability_interval: {$ref: '#/components/schemas/Interval'}
    BoxRange:
      type: object
      description: The least and the most.
      properties:
        water: {type: array, items: {type: integer}}
        food: {type: array, items: {type: integer}}
    PolicyRow:
      allOf: [$ref: '#/components/schemas/Place']
      properties:
        day: {type: integer}
        weather: {$ref: '#/components/schemas/Sky'}
        stock: {$ref: '#/components/schemas/BoxRange'}
        buy: {$ref: '#/components/schemas/BoxRange'}
        action: {enum: [stay, move, mine]}
        use: {type: string, description: The item that the day uses up.}
        to: {$ref: '#/components/schemas/Place'}
        probability: {type: number}
    Sampling:
      type: object
      properties:
        weather: {$ref: '#/components/schemas/Days', description: The weather of the game shown.}
        exact: {type: array, items: {type: string}, description: The figures that are exact.}
        sampled: {type: array, items: {type: string}, description: The figures that come from sampling.}
    ForecastReply:
      description: One player in unknown weather. The play shown is the policy on one weather.
      allOf: [$ref: '#/components/schemas/Answer', $ref: '#/components/schemas/Play', $ref: '#/components/schemas/Sampling']
      required: [kind, objective, success_probability, outcomes, weather]
      properties:
        kind: {const: forecast}
        success_probability: {type: [number, 'null']}
        outcomes: {$ref: '#/components/schemas/Outcomes'}
        policy: {type: array, items: {$ref: '#/components/schemas/PolicyRow'}}
        playbook: {oneOf: [$ref: '#/components/schemas/Playbook', type: 'null']}
        value_of_information:
          type: [object, 'null']
          properties:
            samples: {type: integer}
            known_weather_optimum: {type: number}
            known_weather_optimum_interval: {$ref: '#/components/schemas/Interval'}
            value: {type: number}
            value_interval: {$ref: '#/components/schemas/Interval'}
    Choice:
      allOf: [$ref: '#/components/schemas/Place']
      properties:
        buy: {$ref: '#/components/schemas/Boxes', description: 'Now, before acting.'}
        action: {enum: [stay, move, mine]}
        use: {type: string, description: The item that the day uses up.}
        objective: {$ref: '#/components/schemas/Money'}
        cost: {$ref: '#/components/schemas/Money', description: What it loses against the best.}
    Advice:
      allOf: [$ref: '#/components/schemas/Answer', $ref: '#/components/schemas/Choice']
      properties:
        success_probability: {type: number}
        regret: {$ref: '#/components/schemas/Money', description: 'For several players: of the play that the advice follows.'}
        alternatives: {type: array, items: {$ref: '#/components/schemas/Choice'}}
        plan: {$ref: '#/components/schemas/Plan', description: 'In known weather, the rest of the game.'}
        players:
          type: array
          items:
            allOf: [$ref: '#/components/schemas/Choice']
            properties:
              player: {type: integer}
              status: {enum: [playing, arrived, failed]}
    Crowding:
      type: array
      items:
        allOf: [$ref: '#/components/schemas/Place']
        properties:
          day: {type: integer}
          kind: {enum: [road, mine, village]}
          from: {$ref: '#/components/schemas/Region'}
          players: {type: array, items: {type: integer}, description: Counted from 1.}
    Rival:
      allOf: [$ref: '#/components/schemas/Play']
      properties:
        player: {type: integer}
        objective: {$ref: '#/components/schemas/Money'}
        objective_interval: {$ref: '#/components/schemas/Interval'}
        regret: {$ref: '#/components/schemas/Money', description: The gain from changing alone.}
        regret_interval: {$ref: '#/components/schemas/Interval'}
        success_probability: {type: number}
        success_probability_interval: {$ref: '#/components/schemas/Interval'}
        outcomes: {$ref: '#/components/schemas/Outcomes'}
    RivalsReply:
      allOf: [$ref: '#/components/schemas/Answer']
      description: Several players. The objective is the total, or for a mixture one player's.
      required: [kind, concept, objective, regret]
      properties:
        kind: {enum: [rivals, mixed]}
        concept: {enum: [nash, cooperative, symmetric]}
        objective_interval: {$ref: '#/components/schemas/Interval'}
        regret: {$ref: '#/components/schemas/Money', description: The greatest of any player. Null if no search could measure it.}
        objective_of: {enum: [all_players, one_player]}
        replying_player: {type: integer, description: 'With plans: the player whose best reply this is, counted from 1.'}
        success_probability: {type: number, description: Of one player who draws from the mixture.}
        crowding_probability: {type: number, description: 'That such a player shares a road, a mine or a shop on any day.'}
        regret_proven: {type: boolean}
        regret_covers: {type: [string, 'null'], description: The changes that the regret was measured against.}
        samples: {type: integer}
        weather: {$ref: '#/components/schemas/Days', description: The weather of the games shown.}
        players: {type: array, items: {$ref: '#/components/schemas/Rival'}}
        crowding: {$ref: '#/components/schemas/Crowding'}
        mixture: {$ref: '#/components/schemas/Mixture'}
        costly_equilibrium:
          type: object
          description: A proven symmetric equilibrium in which players expect to end in debt, where `mixture` avoids that.
          properties:
            objective: {type: number}
            regret: {type: number}
            success_probability: {type: number}
            crowding_probability: {type: number}
            mixture: {$ref: '#/components/schemas/Mixture'}
    Mixture:
      type: array
      items:
        type: object
        properties:
          probability: {type: number}
          route: {$ref: '#/components/schemas/Regions'}
          waiting_days: {type: array, items: {type: integer}, description: The days on which the plan stays.}
          crowding_probability: {type: number, description: For a player who draws this plan.}
          success_probability: {type: number, description: For a player who draws this plan.}
          plan: {$ref: '#/components/schemas/Plan'}
    Sweep:
      allOf: [$ref: '#/components/schemas/Reply']
      required: [pointers, points]
      properties:
        pointers: {type: array, items: {type: string}}
        points: {type: array, items: {$ref: '#/components/schemas/SweepPoint'}}
    SweepPoint:
      type: object
      required: [values, status, objective]
      properties:
        values: {type: array, items: {}}
        status: {enum: [optimal, equilibrium, feasible, infeasible, unknown]}
        objective: {$ref: '#/components/schemas/Money'}
        bound: {$ref: '#/components/schemas/Money', description: 'In unknown weather, or with several players.'}
        reason: {$ref: '#/components/schemas/Note'}
        arrival_day: {type: [integer, 'null']}
        success_probability: {type: [number, 'null'], description: 'With several players, their mean.'}
        mean_final_funds: {$ref: '#/components/schemas/Money', description: Of those who arrive.}
        buy: {anyOf: [$ref: '#/components/schemas/Boxes', type: 'null'], description: On day 0. Null with several players.}
        stopped: {enum: [time, memory, shutdown], description: Present if this point was cut short or never begun.}
        regret: {$ref: '#/components/schemas/Money', description: With several players.}
        players:
          type: array
          items:
            type: object
            properties:
              player: {type: integer}
              objective: {$ref: '#/components/schemas/Money'}
              route: {type: [array, 'null'], items: {$ref: '#/components/schemas/Region'}}
              buy: {anyOf: [$ref: '#/components/schemas/Boxes', type: 'null']}
              success_probability: {type: [number, 'null']}
              mean_final_funds: {$ref: '#/components/schemas/Money'}
        mixture:
          type: array
          description: In place of players, for the concept symmetric.
          items:
            type: object
            properties:
              probability: {type: number}
              route: {$ref: '#/components/schemas/Regions'}
              buy: {anyOf: [$ref: '#/components/schemas/Boxes', type: 'null']}
        route: {type: [array, 'null'], items: {$ref: '#/components/schemas/Region'}}
        route_changed: {type: boolean, description: 'Whether the route of the point before, along the last parameter, is no longer among the best.'}
        warnings: {type: array, items: {$ref: '#/components/schemas/Note'}, description: About this point's policy. Left out if there are none.}
        error:
          type: object
          description: What is wrong with this point. The others still run.
          properties:
            code: {type: string}
            detail: {type: string}
            pointer: {type: string}
    Routes:
      allOf: [$ref: '#/components/schemas/Reply']
      required: [distance, count, routes]
      properties:
        distance: {type: [number, 'null']}
        count: {type: [number, 'null'], description: 'Rounded from 2^53 on, and null past 1e308.'}
        count_exact: {type: boolean}
        count_log10: {type: [number, 'null']}
        routes: {type: array, items: {$ref: '#/components/schemas/Regions'}}
    Tactics:
      allOf: [$ref: '#/components/schemas/Reply']
      required: [cut, border, timeline, betweenness]
      properties:
        cut: {type: [array, 'null'], items: {$ref: '#/components/schemas/Region'}}
        touching: {type: boolean, description: 'Whether from and to touch, so that there is no cut.'}
        border: {type: [array, 'null'], items: {$ref: '#/components/schemas/Region'}}
        betweenness:
          type: [array, 'null']
          items:
            type: object
            properties:
              region: {$ref: '#/components/schemas/Region'}
              value: {type: number}
        timeline:
          type: [array, 'null']
          items:
            type: object
            properties:
              time: {type: number}
              kind: {enum: [arrival, meeting]}
              region: {$ref: '#/components/schemas/Region'}
              toward: {$ref: '#/components/schemas/Region', description: 'For a meeting on a border, its other end.'}
              runners: {type: array, items: {type: [string, integer]}, description: 'By name, or counted from 1.'}
    Ruling:
      allOf: [$ref: '#/components/schemas/Reply']
      required: [winner, grundy, winning_moves]
      properties:
        winner: {enum: [first, second, draw]}
        grundy: {type: [integer, 'null']}
        grundies: {type: [array, 'null'], items: {type: integer}, description: Each part's.}
        winning_moves:
          type: array
          items:
            type: object
            properties:
              game: {type: integer, description: Counted from 1.}
              to: {type: [string, integer]}
              take: {type: integer}
        value: {type: number}
        line: {type: array, items: {type: string}}
    WantedRange:
      type: object
      properties:
        min: {type: number}
        max: {type: number}
    Generation:
      allOf: [$ref: '#/components/schemas/Reply']
      required: [levels, tried]
      properties:
        tried: {type: integer}
        levels:
          type: array
          items:
            type: object
            required: [level, objective, gain, margin]
            properties:
              level: {$ref: '#/components/schemas/Level'}
              objective: {type: number}
              gain: {type: [number, 'null'], description: Over going straight.}
              margin: {type: [number, 'null'], description: Over the second itinerary.}
    Escape:
      allOf: [$ref: '#/components/schemas/Answer']
      required: [length, moves]
      properties:
        length: {type: [integer, 'null']}
        moves:
          type: array
          items:
            type: object
            properties:
              block: {type: string}
              direction: {enum: [left, right, up, down]}
              distance: {type: integer}
