openapi: 3.1.0
info:
  title: Caravan
  version: 2.0.0
  description: >-
    The best strategy for Crossing the Desert, with a daily ledger and a proof. Later releases may add
    fields, and values of code and kind, so clients should ignore what they do not know. With
    Accept text/event-stream, any POST sends progress events (Progress), best events (Best) and a sweep's
    point events (PointEvent), and then one result, which is the usual reply, or one error. Every reply has an X-Request-Id. Messages are in English, or in Chinese if options.language or Accept-Language asks for it. The types here are the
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
                buy:
                  $ref: '#/components/schemas/Purchase'
                  description: >-
                    Fixes day 0's purchase, in any weather, alone or with a route or a plan. A purchase that breaks a
                    rule is infeasible, with the reason over_load, out_of_funds or not_sold. If it is legal but nothing
                    after it is sure to arrive, in known weather or the worst case, the reason is purchase.
                route:
                  $ref: '#/components/schemas/Regions'
                  description: >-
                    Fixes the regions entered, from start to end, for one player in any weather. Waiting, mining and
                    purchases are chosen. In unknown weather, outcomes, policy and value_of_information keep to buy and
                    route too, and the extra playbook is refused with them.
                plan:
                  $ref: '#/components/schemas/Plan'
                  description: >-
                    Fixes every action, so only purchases are chosen. Any purchases in the plan are ignored. A plan that
                    no purchase could save is infeasible, with the broken rule as its reason.
                plans:
                  type: array
                  items: {oneOf: [$ref: '#/components/schemas/Plan', type: 'null']}
                  description: >-
                    One for each player, in known weather. The one that is null is found, as the best reply to the rest.
                    The status optimal then means that no plan pays that player more. The objective is still the total,
                    and the other players' regrets are not measured. A best reply may crowd another player into failing.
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
              sensitivity: {value: {level: 1, options: {extras: [sensitivity]}}}
              other-odds: {value: {level: 3, options: {max_rules: 2, score_on: [{probabilities: {sunny: 0.3, hot: 0.7}}]}}}
              rivals: {value: {level: 5, options: {extras: [payoffs]}}}
              best-reply:
                value: {level: 5, plans: [[{buy: {water: 30, food: 34}}, {region: 4}, {region: 6}, {region: 13}], null]}
              mixed: {value: {level: 5, options: {concept: symmetric}}}
              rivals-in-unknown-weather: {value: {level: 3, players: 2, options: {concept: cooperative, extras: [policy]}}}
              infeasible: {value: {level: 2, rules: {load_limit: 100}}}
      responses:
        '200':
          description: >-
            The answer, whatever its status. Of several types in Accept, the one with the highest q wins, and in a tie
            the most specific and then the first. /render describes the formats of the tables.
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
      description: >-
        In unknown weather one plan is played on options.weather. Without that, the reply has the plan's exact
        success_probability and objective, where a sandstorm puts a move off by a day. Lost days put the plan off too,
        unless it has stays there, and a purchase that they forbid is made at the end of the last. A playbook always gets those two
        exact figures, and with options.weather or in known weather it also gets that game's ledger.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf: [$ref: '#/components/schemas/Level']
              properties:
                plan: {$ref: '#/components/schemas/Plan'}
                plans:
                  type: array
                  items: {$ref: '#/components/schemas/Plan'}
                  description: One for each player. In unknown weather they need options.weather.
                playbook: {$ref: '#/components/schemas/Playbook'}
                table:
                  type: string
                  description: >-
                    A result table's text, as CSV or as cells pasted from a spreadsheet: day, region, funds, water and
                    food, for each player. Each row is read with the prices and income of its site, and the factor and
                    weather of its terrain. On a round trip the table ends at the first move back into the start. For an
                    item without a column, the packs bought are inferred from day 0's funds, and each use from what its
                    day consumes. A table with a wrong cell that also never reaches the end gets not_arrived or deadline
                    after its table_mismatch.
                table_base64: {type: string, contentEncoding: base64, description: 'A workbook, or text in another encoding.'}
                table_index:
                  type: integer
                  minimum: 1
                  description: >-
                    Which of several tables: from left to right, then down, then on through the sheets, or within sheet
                    if that is given. For several players it is that of the first. It is needed if the file has more
                    filled tables than the level has players, and a blank table keeps its index. On level 1 or 2, a
                    table under that level's title, as in the contest's Result.xlsx, needs none. If a built-in level's
                    own table is blank, as the first is for level 1, another is taken unasked only if it is valid.
                sheet: {$ref: '#/components/schemas/Sheet'}
                tables:
                  type: array
                  minItems: 1
                  maxItems: 40
                  description: >-
                    For teams: a file for each, with one table in it. A single file may hold them all, here or as table.
                    The teams are those given, with the warning team_count if players is another number. A last row may
                    show the refund of any rank.
                  items:
                    type: object
                    properties:
                      name: {type: string, description: At most 500 bytes.}
                      table: {type: string}
                      table_base64: {type: string, contentEncoding: base64}
                      table_index: {type: integer, minimum: 1}
                      sheet: {$ref: '#/components/schemas/Sheet'}
                    additionalProperties: false
              unevaluatedProperties: false
            examples:
              teams:
                value:
                  level: 8
                  tables:
                    - {name: Red, table: "day,region,funds,water,food\n0,1,905,3,2\n1,2,905,2,1\n2,1,905,0,0"}
                    - {name: Blue, table: nothing}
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
              schema: {type: string, format: binary, description: "The ledger in the contest's Result.xlsx layout, or the ranking of teams."}
            text/event-stream:
              schema: {$ref: '#/components/schemas/Events'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}
  /advise:
    post:
      operationId: advise
      summary: Say what to buy and do today, from any state
      description: >-
        For one player in unknown weather, a server caches a table of every state if it is at most 128 MiB, and later
        calls on that level use it. Otherwise each call works only with the states that can follow its own, which get
        fewer as the game goes on.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf: [$ref: '#/components/schemas/Level']
              properties:
                day: {type: integer, minimum: 0, description: 'Days gone. On day 0 the player is at the start, and state may be left out.'}
                past:
                  $ref: '#/components/schemas/Days'
                  description: >-
                    The weather of the days gone. A Markov chain needs the last of them, and a cap on sandstorms needs
                    all.
                today:
                  $ref: '#/components/schemas/Sky'
                  description: >-
                    The coming day's weather. In unknown weather, the reply has only buy without it. On day 0 and with
                    evening purchases, buy does not depend on it, and the figures for a given today count on that
                    purchase. Otherwise a village's buy without today is only what every weather calls for, and the
                    figures count on buying the rest once the weather is seen (warning buy_more_later).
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
  /choices:
    post:
      operationId: choices
      summary: List what a player may buy and do today
      description: It solves nothing, and takes one state however many players the level has. The situation is as for /advise.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf: [$ref: '#/components/schemas/Level']
              properties:
                day: {type: integer, minimum: 0}
                past: {$ref: '#/components/schemas/Days'}
                today: {$ref: '#/components/schemas/Sky'}
                state: {$ref: '#/components/schemas/State'}
              unevaluatedProperties: false
            examples:
              opening: {value: {level: 8}}
              at-the-mine:
                value: {level: 7, day: 11, state: {region: 36, stock: {water: 3, food: 9, tent: 1}, funds: 0}}
      responses:
        '200':
          description: The choices.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Choices'}
            text/event-stream:
              schema: {$ref: '#/components/schemas/Events'}
        4XX: {$ref: '#/components/responses/Problem'}
        5XX: {$ref: '#/components/responses/Problem'}
  /read:
    post:
      operationId: read
      summary: Show a level as it is understood, and draw its weather
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf: [$ref: '#/components/schemas/Level']
              properties:
                file:
                  type: object
                  description: With a file, the reply says only whether it looks like weather or a map. Of the level, only the kinds of weather count.
                  properties:
                    text: {type: string}
                    text_base64: {type: string, contentEncoding: base64}
                    sheet: {$ref: '#/components/schemas/Sheet'}
                  additionalProperties: false
              unevaluatedProperties: false
            examples:
              drawn-weather: {value: {level: 4, options: {seed: 7}}}
              file: {value: {file: {text: 1 1 0 2 0 1}}}
      responses:
        '200':
          description: The level and its weather, or what the file holds.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Reading'}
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
                buy:
                  $ref: '#/components/schemas/Purchase'
                  description: "Fixes day 0's purchase at every point. To vary one good alone, give the other here."
                route: {$ref: '#/components/schemas/Regions', description: 'Fixes the regions entered at every point.'}
                playbook: {$ref: '#/components/schemas/Playbook', description: 'It is scored at every point, for one player or one of the teams.'}
              unevaluatedProperties: false
            examples:
              load-limit: {value: {level: 1, vary: [{pointer: /rules/load_limit, from: 200, to: 1400, step: 300}]}}
              purchase: {value: {level: 1, buy: {food: 330}, vary: [{pointer: /buy/water, values: [1, 180, 181]}]}}
              playbook: {value: {level: 3, playbook: {buy: {water: 54, food: 54}}, vary: [{pointer: /weather/probabilities/hot, values: [0.2, 0.6]}]}}
              rivals: {value: {level: 5, vary: [{pointer: /rules/mine_income, values: [200, 2000]}]}}
              mixed: {value: {level: 5, options: {concept: symmetric}, vary: [{pointer: /rules/mine_income, values: [200]}]}}
              two-parameters:
                value:
                  level: 3
                  vary: [{pointer: /rules/mine_income, values: [200, -1]}, {pointer: /weather/probabilities/hot, values: [0, 0.5]}]
      responses:
        '200':
          description: >-
            The points, in order. Warnings about the level are in the reply once, and those about one point's policy are
            in that point. Their table has the reason or error of any that has no answer. For several players its column
            player_objectives lists what each earns, and the table players has a row for each player at each point.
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
      description: >-
        Each level is for one player or for teams, whose figures are one team's, and has a connected map with positions and no crossing borders. Its weather is
        known: the request's days shuffled, or a draw from its model. Each of map.sites moves to a new region with
        its terms and terrain. The start, the end and the other mines and villages keep their terrains, and the rest of
        a terrain keeps its share of the map. One-way borders are left out, with a warning.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf: [$ref: '#/components/schemas/Level']
              properties:
                seed: {type: integer, minimum: 0, description: By default 0. The same seed gives the same levels.}
                count: {type: integer, minimum: 1, maximum: 100, description: By default 1.}
                regions:
                  type: integer
                  minimum: 2
                  maximum: 200
                  description: By default 30. It must be at least two more than the mines, villages and sites.
                mines: {type: integer, minimum: 0, maximum: 10, description: 'Besides the sites. By default 1, or on a level with sites as many as it has besides them.'}
                villages: {type: integer, minimum: 0, maximum: 10, description: Likewise.}
                effort:
                  type: integer
                  minimum: 1
                  maximum: 100000
                  description: >-
                    Millions of states to search. By default 300. If it runs out, the reply has the levels found and the
                    warning effort_spent. A time limit also keeps those found, and sets stopped.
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
          description: >-
            The model of a one-player level in known weather, in the LP format. The column move_3_24_23 is day 3's move
            from the 24th place to the 23rd, counting regions in the order that the map first names them, and then
            waypoints. With lost_days or lasts, the count then goes on through a copy of those places for each past. For teams
            it is one team's model at rank 1. Items are numbered in the level's order (item1_3, packs_item1_0,
            stay_3_5_5_item1), and the kinds of shop beyond the usual one in the map's order (buy1_water_3).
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
      description: >-
        Headings follow the language of this request, while the reply's own messages stay as they were written. The
        figures are not checked, which is the job of /simulate. A reply with the wrong shape, or with no table for a
        format other than text, gets 422.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [reply]
              properties:
                reply:
                  description: The JSON that any operation answered. A workbook may hold a list of them. They stand side by side.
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
          description: >-
            The tables, as /solve, /simulate and /sweep also write them. Text, Markdown and LaTeX have the same columns.
            They leave out empty ones, the boxes used each day and a sweep's routes, and round probabilities to six
            digits, or to as many more as keep a chance from reading as 1. Names are escaped, and a tab or line feed in
            one becomes a space. In LaTeX long cells wrap, a wide table is cut into parts that each begin with the same
            first columns, and a long one goes on under its headings every 40 lines. In CSV, text that a spreadsheet
            would take for a formula gets a leading apostrophe. A control character other than a tab or line feed is spelt out, as _x001B_
            inside a workbook and as \u001b elsewhere, and /simulate reads CSV and workbooks back. An item such as tent
            adds columns to a ledger: use, buy_tent, used_tent and stock_tent after the usual ones in CSV; stock_tent
            and use in a workbook; and elsewhere use, +tent for the units bought, and tent for those in stock.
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
      description: >-
        A level's rules and weather are not read. A route crosses a one-way border only in its direction. Distances
        within one part in 1e11 count as equal.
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
                limit:
                  type: integer
                  minimum: 0
                  maximum: 1000
                  default: 10
                  description: 'How many routes to list. They may hold 2,000,000 regions in all.'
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
                betweenness: {type: boolean, default: true, description: 'It takes regions times borders steps, and is refused past 5e8.'}
                runners:
                  type: array
                  description: >-
                    A runner appears at its start time, covers one unit of length in one of time, and leaves at its
                    route's end. It crosses a one-way border only in its direction.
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
                  description: >-
                    A sum of up to 1,000 parts. Each has a heap, or moves and a position. A Nim heap is under 2^53. With
                    take, a heap is at most 1e7 and has at most 10,000 takes, and heaps times takes are at most 2e8 in
                    all. A graph of moves is limited only by the body's size.
                  items:
                    type: object
                    properties:
                      heap: {type: integer, minimum: 0}
                      take: {type: array, items: {type: integer, minimum: 1}}
                      moves: {type: object, additionalProperties: {type: array, items: {type: [string, integer]}}}
                      position: {type: [string, integer]}
                misere:
                  type: boolean
                  default: false
                  description: 'Whether a player who cannot move wins. It covers sums of Nim heaps, and any one game.'
                scores:
                  type: object
                  additionalProperties: {type: number}
                  description: >-
                    The first player's gain by position. One graph is then solved by minimax, within 1,000,000 states,
                    counting each depth apart.
                depth:
                  type: integer
                  minimum: 0
                  description: 'With scores, the moves to look ahead. The positions where play stops must have scores too.'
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
                board:
                  type: [array, string]
                  items: {type: string}
                  description: >-
                    A list of rows, or one string with spaces, slashes or line ends between them. A letter is a block, .
                    is free and # is a wall. A square board may also stand on one line. There o is free and x is a wall,
                    unless it is the target. In rows both are blocks like any other letter, and a warning says so. A
                    line of 9 or 16 cells that is also a valid row is read as a row, with a warning.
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
          description: The contest's six levels, and two of ours.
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
        - {name: n, in: path, required: true, schema: {type: integer, minimum: 1, maximum: 8}, example: 1}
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
      description: The extras, and `stopped` or `violations`, that a reply of tables leaves out, with commas. Absent if there are none.
      schema: {type: string}
    Warnings:
      description: The codes of the warnings of a reply that is not JSON, with commas. Absent if there are none.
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
        tables:
          type: array
          description: "With the extra `rows`: the result tables that were found, but could not be judged."
          items:
            type: object
            properties:
              columns: {$ref: '#/components/schemas/TableColumns'}
              rows: {$ref: '#/components/schemas/TableRows'}
        stopped:
          enum: [time, memory, shutdown]
          description: >-
            Present if the work was cut short. After time or shutdown, the same request may succeed later. A request
            that is past a size limit has none.
    Events:
      description: >-
        Server-sent events. Each one's data is a line of JSON. A comment goes out after each silent second. The last
        event is result, which is the usual reply (as a string, if it is not JSON), or error.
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
      description: A better answer. It has a plan for one player in known weather.
      required: [objective]
      properties:
        objective: {$ref: '#/components/schemas/Money'}
        bound: {$ref: '#/components/schemas/Money'}
        plan: {$ref: '#/components/schemas/Plan'}
    PointEvent:
      type: object
      allOf: [$ref: '#/components/schemas/Progress']
      description: >-
        A sweep's point, as soon as it and those before it are finished. A client that falls far behind may miss some,
        and the result has them all.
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
    Region: {type: [integer, string], description: 'An id. 7 and "7" are one region. Replies use integers if every id is one.'}
    Regions: {type: array, items: {$ref: '#/components/schemas/Region'}}
    Purchase:
      type: object
      description: Exactly what one player buys on day 0, in boxes, and in units of each item. Whatever is absent is 0.
      properties:
        water: {type: integer, minimum: 0}
        food: {type: integer, minimum: 0}
      additionalProperties: {type: integer, minimum: 0}
    Sky:
      type: string
      description: >-
        sunny, hot, sandstorm, or one of rules.weather_kinds. In a list or a file of days, case, spaces, hyphens and
        underscores in a kind's name do not matter, and the level's own names come before synonyms such as storm. Words
        that are each a weather, as in "hot storm", are separate days unless a kind has a space in its name, or
        they fill one cell among several. Codes stand
        only for the contest's three kinds.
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
        lasts: {type: [integer, 'null'], minimum: 1, description: "The days of one player's mining, in a row or not, after which it gives out."}
        open:
          type: [object, 'null']
          description: The days on which it can be mined, and at whose end it sells. It gives the region no role.
          properties:
            min: {type: [integer, 'null'], minimum: 0}
            max: {type: [integer, 'null'], minimum: 0}
    Terrain:
      type: [object, 'null']
      description: It applies to a day that ends in one of its regions.
      properties:
        regions: {$ref: '#/components/schemas/Regions'}
        factor: {type: integer, minimum: 1, maximum: 100, description: Of what the day uses. By default 1.}
        weather: {$ref: '#/components/schemas/Days', description: "In place of the level's."}
        instead:
          type: [object, 'null']
          description: "By the level's kind of weather, the kind that comes here in its place. It is applied once, and is refused beside weather."
          additionalProperties: {type: [string, 'null']}
    WeatherKind:
      type: [object, 'null']
      properties:
        halts: {type: boolean, description: Whether it forbids a move. By default only sandstorm does.}
        lost_days:
          type: [integer, 'null']
          minimum: 0
          maximum: 10
          description: >-
            The forced stays that follow a day of it on which no item is used, unless that day ends the game. They use
            no item and do not start the count again, and nothing can be bought until the last has ended.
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
        value:
          description: >-
            Of a unit, on arrival. By default 0. A list gives it by rank in the order of return. It never rises, and its
            last entry holds for all later ranks.
          anyOf:
            - {type: number, minimum: 0, maximum: 1000000000}
            - {type: array, items: {type: number, minimum: 0, maximum: 1000000000}, minItems: 1, maxItems: 40}
        price: {type: number, minimum: 0, maximum: 1000000000, description: 'Of a pack, on day 0. Without it the item is not sold.'}
        pack: {type: integer, minimum: 1, maximum: 20000, description: By default 1 unit.}
        protects: {type: [object, 'null'], description: By weather., additionalProperties: {$ref: '#/components/schemas/Protection'}}
    Map:
      type: object
      description: Roles, and exactly one shape.
      properties:
        start: {$ref: '#/components/schemas/Region'}
        end:
          $ref: '#/components/schemas/Region'
          description: 'A level whose start is its end, without round_trip, is over on day 0 and gets the warning start_is_end.'
        mines: {$ref: '#/components/schemas/Regions'}
        villages: {$ref: '#/components/schemas/Regions'}
        sites: {type: [object, 'null'], description: By region., additionalProperties: {$ref: '#/components/schemas/Site'}}
        terrains: {type: [object, 'null'], description: By name., additionalProperties: {$ref: '#/components/schemas/Terrain'}}
        one_way:
          type: [array, 'null']
          description: >-
            Each [from, to], or [from, to, length]. The border is added if the map lacks it. One that is listed in both
            directions is walked both ways. If its two lengths differ, nobody can turn round on it.
          items: {type: array, items: {type: [number, string]}, minItems: 2, maxItems: 3}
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
          description: >-
            Regions count from 1. A positive entry off the diagonal is the length from its row's region to its column's.
            An entry may also be true or false.
          items: {type: array, items: {type: number}}
        text:
          type: string
          description: >-
            A map file: a list of borders or of neighbours, or a matrix. Between semicolons, a comma is decimal. A
            literal of Python, MATLAB or C may come with or without "name =" and "np.array(". A quoted cell is one name,
            unless it lists regions that each have a line. Without quotes, names may hold spaces where another mark
            divides them, as in "Old Mine,King's Well". Spaces separate throughout if any such name begins with a word
            for no border, or has only words that also stand alone; put quotes or a header there. Names that differ only
            in letter case or a last full stop get the warning like_names. A first line that could be a header, and is
            joined to nothing else, gets header_or_data.
        text_base64: {type: string, contentEncoding: base64, description: 'A workbook, or text in another encoding.'}
        format:
          type: string
          description: >-
            How to read the text, as an ambiguous error names it: edges, neighbours, lines, counted or matrix. In a
            file's matrix, TRUE is a border of length 1. No border is a blank, FALSE, 0 or less, Inf, NaN, or one letter
            other than x, y and t. So is a greatest entry of 999 or more, if it is all nines or at least 100 times the
            rest.
        length_column:
          type: [string, integer]
          description: >-
            Which column of an edge list holds the lengths, by heading or from 1. A header makes each cell one value,
            and its words say what each column is. The regions are headed by words such as from, source, start or 起点,
            and to, target, end or 终点; beside a length, any two names will do. The length is headed by length, weight,
            distance, days, cost, 距离 or 权重. The direction is headed by oneway, bidirectional, direction, Gephi's Type,
            or reverse_cost, where -1 closes the way back. A column such as id, note, name, year or 备注 is ignored. Any
            other may hold text, but no flag or region, and numbers only if length_column is given.
        sheet: {$ref: '#/components/schemas/Sheet'}
        grid:
          type: object
          description: >-
            Regions count from 1, row by row, blocked cells included. Hex rows 2, 4 and so on sit half a cell to the
            right.
          properties:
            shape: {enum: [square, hex], description: By default square.}
            rows: {type: integer, minimum: 1}
            columns: {type: integer, minimum: 1}
            cells: {type: array, items: {type: string, pattern: '^[01]+$'}, description: 0 is blocked.}
            moves: {enum: [orthogonal, king, knight], description: By default orthogonal.}
            cut_corners:
              type: boolean
              description: >-
                By default true: a king's diagonal step may pass beside a blocked cell, and even between two. If false,
                it needs both cells beside it open, as grid pathfinding benchmarks require.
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
            codes: {enum: [0-2, 1-3], description: 'For sunny, hot and sandstorm. It is needed if the only codes are 1 and 2.'}
            line: {type: integer, minimum: 1, description: 'Which of several samples, as a line of the file.'}
            column:
              type: [string, integer]
              description: >-
                Which column holds the days, by heading or from 1. It is needed if several columns hold weather, or if a
                title could be a misspelt day.
            first_day:
              type: integer
              minimum: 0
              maximum: 1
              description: >-
                0 leaves the first entry out, and 1 keeps it. It is needed if the days are numbered from 0, or if codes
                begin with 0 and are one more than the level's days.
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
        deadline: {type: integer, minimum: 0, maximum: 1000, description: 'By default the length of a weather list, or else 30.'}
        initial_funds: {type: number, minimum: 0, maximum: 1000000000, description: By default 10000.}
        load_limit: {type: integer, minimum: 0, maximum: 1000000, description: By default 1200.}
        mine_income: {type: number, minimum: 0, maximum: 1000000000, description: By default 1000.}
        walk_factor: {type: integer, minimum: 1, maximum: 100, description: By default 2.}
        mine_factor: {type: integer, minimum: 1, maximum: 100, description: By default 3.}
        village_price_factor: {type: number, minimum: 1, maximum: 100, description: By default 2.}
        crowded_price_factor: {type: number, minimum: 1, maximum: 100, description: By default 4.}
        refund_factor: {type: number, minimum: 0, maximum: 1, description: By default 0.5.}
        failure_penalty: {type: number, minimum: 0, maximum: 1000000000, description: By default 1000000.}
        failure_forfeits: {type: boolean, description: "Whether a player who fails loses the funds in hand, so that the payoff is minus failure_penalty. For one player or teams; by default false."}
        round_trip: {type: boolean, description: 'Whether the end is the start, and the game ends on the first move into it. By default false.'}
        crowding: {type: boolean, description: 'Whether players share roads, mines and shops. If not, they are teams. By default true.'}
        weather_kinds:
          type: [object, 'null']
          description: By name, 8 in all. A new kind needs a consumption of both goods.
          additionalProperties: {$ref: '#/components/schemas/WeatherKind'}
        items: {type: [object, 'null'], description: 'By name, at most 4. For one player or teams.', additionalProperties: {$ref: '#/components/schemas/Item'}}
        village_purchase: {enum: [morning, evening], description: By default morning.}
        resources:
          type: object
          properties:
            water: {$ref: '#/components/schemas/Resource'}
            food: {$ref: '#/components/schemas/Resource'}
    Options:
      type: object
      description: >-
        Every operation takes time_limit_ms and language. /solve takes all the rest but the extra rows. /simulate takes
        encoding, weather, table and the extra rows. /advise takes encoding, concept and seed. /sweep takes encoding,
        concept, seed, weather, table and the method search. /generate takes encoding and seed, and /read takes weather too.
        /choices, /export, /routes and
        /tactics take encoding. Any other gets the warning ignored. So does one that the level has no use for, such as
        concept with one player, and a table that adds nothing to a JSON reply.
      properties:
        time_limit_ms: {type: integer, minimum: 1, description: "Covers queueing and solving. It is lowered to the server's ceiling, with a warning."}
        method: {enum: [search, milp], description: By default search.}
        concept:
          enum: [nash, cooperative, symmetric]
          description: 'By default nash. The concept symmetric needs known weather, and /advise refuses it.'
        weather:
          $ref: '#/components/schemas/Days'
          description: >-
            In unknown weather, the days to play on. A kind that the level never has may still be played, with the
            warning ruled_out.
        seed: {type: integer, minimum: 0, description: 'For the example weather, if none is given, and for sampled figures. By default 0.'}
        encoding: {type: string, description: 'Of every text file given in base64, as iconv -l names it. By default UTF-8, UTF-16 or else GB2312.'}
        language:
          enum: [en, zh]
          description: >-
            The language of errors, warnings, reasons, violations and regret_covers. Keys, codes, numbers and a
            problem's title are the same in both. Without it, the language with the higher q in Accept-Language is used,
            whatever its region or script, and otherwise English. The header alone decides where the body is not parsed:
            for broken JSON, for 401, 404, 405 and 413, and for a 503 that turns away a body of over 16 KiB. Replies
            name the header in Vary, and the cache keeps the languages apart.
        table:
          enum: [ledger, policy, strategies, playbook, sensitivity, scores, payoffs, alternatives, mixture, ranking]
          description: >-
            The one table that a reply in CSV, Markdown or LaTeX holds. `policy`, `playbook`, `sensitivity` and
            `payoffs` also ask for that extra, and `strategies`, which is each player's text, asks for the policy.
            The playbook's table has the whole strategy in numbered sentences, and its column `list` is start, purchases,
            actions or uses. In CSV a policy's range is two columns, such as water_min and water_max. All formats but CSV
            fold a mixture's least likely plans, up to 1% in all, into a line.
        alternatives:
          type: integer
          minimum: 1
          maximum: 20
          description: >-
            For /solve, with one player in known weather: how many of the best itineraries to list. It works under a
            level's own rules, and is unsupported when part of the answer is fixed.
        max_rules:
          type: integer
          minimum: 0
          maximum: 200
          description: >-
            For /solve: the most rules that the playbook may have in all its lists. It asks for the extra playbook. The
            search stops at 30, and leaves out a rule that earns next to nothing.
        score_on:
          type: array
          items: {$ref: '#/components/schemas/Weather'}
          minItems: 1
          maxItems: 20
          description: 'For /solve, with one player or teams in unknown weather: models of the weather, in any form, to score the policy in.'
        extras:
          type: array
          items: {enum: [policy, playbook, sensitivity, payoffs, value_of_information, level, rows]}
          description: 'Additions to /solve, and rows for /simulate.'
    Level:
      type: object
      description: >-
        Objects merge with those of a built-in level, and anything else replaces. A map with a shape of its own replaces
        the whole map, with its roles, sites, terrains and one-way borders. Null counts as absent, but over a built-in
        level it removes sites, terrains, one_way, round_trip, crowding, failure_forfeits, weather_kinds, items, any part
        of one, or the consumption of an added kind of weather.
        A whole number may be written as "1200" or 1200.0. Items, failure_forfeits, lost_days
        and lasts are unsupported where several players crowd one another.
      properties:
        level: {type: integer, minimum: 1, maximum: 8, description: A built-in level to start from.}
        name: {type: string}
        map: {$ref: '#/components/schemas/Map'}
        weather: {$ref: '#/components/schemas/Weather'}
        rules: {$ref: '#/components/schemas/Rules'}
        players: {type: integer, minimum: 1, maximum: 40, description: 'By default 1, or as in the built-in level. At most 8 unless they are teams.'}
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
    Plan:
      type: array
      items: {$ref: '#/components/schemas/Step'}
      description: >-
        A row a day from day 0. In a request a row may leave out day; action, which is then move if the region changes
        and stay if not; and the region of a day without a move.
    Axis:
      type: object
      description: >-
        Either values, or from, to and step. Varying one probability rescales the others that the level lists. A value
        within /rules merges as in a request, any other replaces, and a new list of days resets a built-in deadline. The
        value null removes an item, a site or a terrain.
      required: [pointer]
      properties:
        pointer:
          type: string
          description: >-
            Into /rules, /weather, /map, /buy or /playbook, or /players. It may name a rule that the level lacks, such as
            /map/sites/12/income.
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
        lost: {type: integer, minimum: 0, maximum: 10, description: The forced stays still to come. By default 0.}
        worked:
          type: array
          description: The days mined so far, at the mines that give out. One that is left out is untouched.
          items:
            type: object
            required: [region, days]
            properties:
              region: {$ref: '#/components/schemas/Region'}
              days: {type: integer, minimum: 0}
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
        warnings: {type: array, items: {$ref: '#/components/schemas/Note'}, description: At most 40 of each code.}
        stats:
          type: object
          properties:
            milliseconds: {type: number}
            peak_bytes: {type: integer}
            nodes: {type: integer, description: Present where there is a search.}
    Answer:
      allOf: [$ref: '#/components/schemas/Reply']
      required: [status]
      properties:
        status:
          enum: [optimal, equilibrium, feasible, infeasible, unknown]
          description: >-
            The status optimal is proven best, with ties going to the earliest arrival. In an equilibrium it is proven
            that no player gains more than 1 by changing alone. A feasible answer is legal but not proven, and an
            infeasible level is proven impossible. The status unknown means that no plan was found and none is ruled
            out: either the work was cut short, as stopped says, or in the worst case funds bind (warning funds_bind)
            and no policy was found that is sure to arrive.
        reason: {$ref: '#/components/schemas/Note', description: Why it is infeasible.}
        objective: {$ref: '#/components/schemas/Money'}
        bound:
          $ref: '#/components/schemas/Money'
          description: >-
            No strategy is worth more. It is rounded up. For one player in unknown weather it allows for the table's
            rounding, so it is usually a little above an optimal objective. With several players in unknown weather it
            is null unless the job was cut short, when it is a simple ceiling on the total.
        level: {$ref: '#/components/schemas/Level', description: 'With the extra: the level as it was understood.'}
        sensitivity:
          type: [array, 'null']
          description: >-
            With the extra, for one player or for one of the teams: a row for each limit, income, price, value, weight,
            consumption and listed probability. The widest swing, from the least of the three objectives to the
            greatest, comes first, and before all others any row where arrival is possible at only some values. It is
            null if the level itself has no answer yet.
          items:
            type: object
            required: [pointer, name, value, lower, higher, slack, text]
            properties:
              pointer: {type: string, description: As /sweep takes it.}
              name: {type: string, description: The parameter in words.}
              value: {type: number}
              lower: {$ref: '#/components/schemas/Variant'}
              higher: {$ref: '#/components/schemas/Variant'}
              slack:
                type: [number, 'null']
                description: For the load limit and the deadline of a proven plan in known weather, the most by which it can be tightened at no loss.
              text: {type: string}
    Variant:
      type: [object, 'null']
      description: >-
        The level solved with one parameter 10% lower or higher, and with the request's buy, route or plan. A whole
        number moves by at least 1, and money by at least 0.01. From 0, a probability or a factor rises to 0.01 and
        anything else to 1. The other probabilities are rescaled. It is null if the level cannot have that value.
      properties:
        value: {type: number}
        status: {enum: [optimal, feasible, infeasible, unknown], description: 'It is unknown, with no objective, if the time or the memory ran out.'}
        objective: {$ref: '#/components/schemas/Money'}
        route_changed:
          type: [boolean, 'null']
          description: >-
            Whether the answer's route is no longer among the best. In unknown weather it compares the routes on the
            example weather.
    Score:
      type: object
      description: Exact. In the worst case the objective is the least payoff, and the probability is 1 or 0. Null if it was not reached.
      properties:
        objective: {$ref: '#/components/schemas/Money'}
        success_probability: {type: [number, 'null']}
    LedgerRow:
      allOf: [$ref: '#/components/schemas/Step']
      description: Funds and stock stand as after any purchase, and before the refund.
      required: [day, weather, action, region, buy, used, income, spent, funds, stock, load]
      properties:
        weather: {type: [string, 'null'], description: The weather that the day had where it ended. Null on day 0.}
        region: {$ref: '#/components/schemas/Region'}
        used: {$ref: '#/components/schemas/Boxes'}
        income: {type: number}
        spent: {type: number}
        funds: {type: number}
        stock: {$ref: '#/components/schemas/Boxes'}
        load: {type: integer}
        lost: {type: integer, description: 'On a level with lost_days: the forced stays still to come.'}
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
        visit:
          enum: [front, cycle, terminal]
          description: >-
            For a call at a village, after Tang, Luo and Xu: front before the first mining, cycle between spells of
            mining, and terminal when no mining is left.
    Strategy:
      type: [object, 'null']
      required: [buy, route, plan, legs]
      properties:
        buy: {$ref: '#/components/schemas/Boxes'}
        route: {$ref: '#/components/schemas/Regions'}
        plan: {$ref: '#/components/schemas/Plan'}
        legs: {type: array, items: {$ref: '#/components/schemas/Leg'}}
        direct_funds:
          $ref: '#/components/schemas/Money'
          description: >-
            The best result of a shortest walk that uses no mine or village. Null if no such walk survives, and with
            milp.
        gain: {$ref: '#/components/schemas/Money', description: Over direct_funds.}
    Play:
      type: object
      description: 'Its arrival_day, final_funds and refund are null if the play shown does not arrive.'
      properties:
        arrived: {type: boolean}
        arrival_day: {type: [integer, 'null']}
        rank: {type: [integer, 'null'], description: 'For a team: 1 plus the teams that arrived on earlier days. Null if it fails.'}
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
        alternatives: {$ref: '#/components/schemas/Alternatives'}
    Alternatives:
      type: array
      description: >-
        The best plan of each of the best itineraries, the optimum first. One box is a purchase, so two itineraries
        may share a route. If the list is shorter than was asked, a warning says why: no_more_itineraries if no
        other arrives, or alternatives_cut_short if time or memory ran out. Those listed are still the best, in
        order.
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
        day: {type: [integer, 'null'], description: Null only for not_read.}
        code:
          type: string
          description: >-
            One of not_adjacent, sandstorm, not_a_mine, not_a_village, out_of_water, out_of_food, over_load,
            out_of_funds, deadline, not_arrived, not_sold, no_use, out_of_item, lost, worked_out, closed,
            table_mismatch and not_read, which is a team's table that could not be read. The code not_sold is
            a good that this shop lacks, or part of a pack, and no_use is an item in weather that it does not protect
            against.
        message: {type: string}
        player: {type: integer}
        pointer: {type: string, description: 'For not_read: the field at fault.'}
        column: {type: string, description: "A table's first wrong cell: its column, which is day, region, funds, water, food or an item's name."}
        line: {type: integer, description: "The line of the table's file, which every violation of a table has."}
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
        sandstorms: {$ref: '#/components/schemas/PlaybookRange', description: "The sandstorms on the days gone, in the level's weather and not a terrain's own."}
        calm_day: {$ref: '#/components/schemas/PlaybookRange', description: The coming day less those sandstorms.}
        water: {$ref: '#/components/schemas/PlaybookRange'}
        food: {$ref: '#/components/schemas/PlaybookRange'}
        items: {type: object, description: 'The units in stock, by item.', additionalProperties: {$ref: '#/components/schemas/PlaybookRange'}}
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
              top_up:
                $ref: '#/components/schemas/Boxes'
                description: >-
                  Buys up to these stocks, water first, as far as the shop, the load and the funds allow. Where
                  purchases are made in the evening, its rule may not test the weather.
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
              to:
                $ref: '#/components/schemas/Region'
                description: >-
                  Where go leads, by one step of a shortest walk that does not pass the end. Among equal steps it takes
                  the least id.
            additionalProperties: false
        uses:
          type: array
          maxItems: 200
          description: >-
            The first that applies chooses the day's item. A rule applies only while its item is in stock, and the item
            is used up only if it protects the day's step. With no rule, none is used.
          items:
            type: object
            properties:
              if: {$ref: '#/components/schemas/PlaybookTests'}
              use: {type: string, description: 'Without it, the rule uses no item.'}
            additionalProperties: false
        objective: {type: number, description: Exact. It is ignored in a request.}
        success_probability: {type: number, description: Exact. It is ignored in a request.}
        text: {type: array, items: {type: string}, description: 'A sentence for each rule: the purchases, the actions and the uses. It is ignored in a request.'}
      additionalProperties: false
    Verdict:
      allOf: [$ref: '#/components/schemas/Reply', $ref: '#/components/schemas/Play']
      required: [valid, violations]
      properties:
        valid:
          type: boolean
          description: >-
            Whether the game arrives within the rules. A plan or playbook that is scored over all weathers is valid if
            it can arrive at all, or in the worst case if it always does. If it is not, violations has a fault that no
            weather would avoid, or else the likeliest way to fail.
        violations: {type: array, items: {$ref: '#/components/schemas/Violation'}}
        optimum:
          $ref: '#/components/schemas/Money'
          description: "The level's. For a playbook, it and shortfall are null unless the optimum is proven."
        shortfall: {$ref: '#/components/schemas/Money'}
        success_probability: {type: number, description: 'Of a playbook, or of a fixed plan in unknown weather.'}
        playbook: {$ref: '#/components/schemas/Playbook'}
        objective:
          $ref: '#/components/schemas/Money'
          description: 'The payoff, or its expectation. For a result table it is null unless the table is valid.'
        columns: {$ref: '#/components/schemas/TableColumns'}
        rows: {$ref: '#/components/schemas/TableRows'}
        crowding: {$ref: '#/components/schemas/Crowding'}
        ranking:
          type: array
          items: {type: integer}
          description: >-
            For teams: their numbers, from the highest final funds down, and then those that are at fault. It is the one
            table of a reply in any other format, with the columns place, team, arrival_day, rank, final_funds,
            best_reply, shortfall, fault_day, fault, fault_line and fault_column.
        players:
          type: array
          description: >-
            Result tables are replayed together, up to the first day on which any player is at fault, since later crowds
            are then unknown. Another player who is still on the way is not valid, and has no violations and the warning
            not_judged. Teams are judged apart instead, and one that is at fault takes no rank from the others.
          items:
            allOf: [$ref: '#/components/schemas/Play']
            properties:
              player: {type: integer}
              name: {type: string, description: 'From tables.'}
              best_reply:
                $ref: '#/components/schemas/Money'
                description: >-
                  For a team: the most that it could have earned beside the others as they played, had it known the
                  weather. Where failing costs little, that may be by never arriving. Null if no plan arrives, or if the
                  work was cut short.
              shortfall: {$ref: '#/components/schemas/Money', description: From best_reply.}
              valid: {type: boolean}
              violations: {type: array, items: {$ref: '#/components/schemas/Violation'}}
              objective: {$ref: '#/components/schemas/Money'}
              columns: {$ref: '#/components/schemas/TableColumns'}
              rows: {$ref: '#/components/schemas/TableRows'}
    TableColumns: {type: array, items: {type: string}, description: "With the extra `rows`: the table's columns that were read."}
    TableRows:
      type: array
      description: "With the extra `rows`: the table's first 2,002 days, up to the last that has an amount, with a cell for each of `columns`."
      items:
        type: object
        required: [line, cells]
        properties:
          line: {type: integer}
          cells: {type: array, items: {type: string}}
          unread: {type: array, items: {type: string}, description: 'The columns whose cell is blank, or is no number or no region.'}
    SheetNames: {type: array, items: {type: string}, description: "The visible sheets of the request's workbook; of several, the last read."}
    Sheet: {type: [string, integer], description: 'A sheet of the workbook, by its name or its place from 1.'}
    Interval: {type: array, items: {type: number}, minItems: 2, maxItems: 2, description: 'From and to, at 95%.'}
    Outcomes:
      type: [object, 'null']
      description: >-
        The final funds of those who arrive. For one player the mean is exact, and the quantiles and histogram come from
        4,000 games. The worst case has no odds, so there each possible weather counts as equally likely.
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
      description: 'The least and the most, of water and food only.'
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
        lost: {type: integer, description: 'For a forced stay: how many are left, this one included.'}
        to: {$ref: '#/components/schemas/Place'}
        probability: {type: number}
    Sampling:
      type: object
      properties:
        weather: {$ref: '#/components/schemas/Days', description: The weather of the game shown.}
        exact: {type: array, items: {type: string}, description: The figures that are exact.}
        sampled: {type: array, items: {type: string}, description: The figures that come from sampling.}
    ForecastReply:
      description: >-
        One player in unknown weather. The play shown is the policy on one weather. The objective is the policy's
        expected payoff, the failure penalty included, or in the worst case the payoff that it guarantees. The policy
        never overspends. If a gap to the bound is left, the warning is funds_bind where money can run short in a
        village, and otherwise not_proven, usually because of failure_forfeits. The warning fails_on_purpose means that
        failure_penalty is too small to make arriving worthwhile.
      allOf:
        - $ref: '#/components/schemas/Answer'
        - $ref: '#/components/schemas/Play'
        - $ref: '#/components/schemas/Sampling'
        - $ref: '#/components/schemas/ForecastExtras'
      required: [kind, objective, success_probability, outcomes, weather]
      properties:
        kind: {const: forecast}
        success_probability: {type: [number, 'null'], description: 'Exact, and 1 only if no game fails.'}
        outcomes: {$ref: '#/components/schemas/Outcomes'}
    ForecastExtras:
      description: What options.extras adds in unknown weather, for one player or for teams.
      properties:
        policy:
          type: array
          items: {$ref: '#/components/schemas/PolicyRow'}
          description: "The likeliest decisions. They cover 99% of each day's games, in at most 40 rows a day."
        playbook: {oneOf: [$ref: '#/components/schemas/Playbook', type: 'null']}
        text:
          type: array
          items: {type: string}
          description: 'In every reply in unknown weather: why an objective is not the mean of those who arrive. Empty if it is.'
        scores:
          type: [array, 'null']
          description: >-
            For each model of options.score_on, the policy that was found for the level's own weather. Where it meets
            weather that the level rules out and sees no safe way, it makes for the end.
          items:
            allOf: [$ref: '#/components/schemas/Score']
            properties:
              weather: {$ref: '#/components/schemas/Weather'}
              optimum: {$ref: '#/components/schemas/Money', description: 'Had that model been known, with the same buy or route. In known days or the worst case it must arrive. Null unless it is proven.'}
              optimum_status: {enum: [optimal, feasible, infeasible, unknown]}
              best_found: {$ref: '#/components/schemas/Money', description: 'The objective of that solve, proven or not.'}
              playbook: {$ref: '#/components/schemas/Score'}
        value_of_information:
          type: [object, 'null']
          description: >-
            The optimum in known weather, averaged over 2,000 weathers (200 with buy), and as value its excess over the
            objective. A policy that fails on purpose can make that negative.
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
      description: >-
        In unknown weather every objective is exactly what that action earns when the policy is followed after it, and
        no play earns more than bound. Where a purchase comes before today, that means no play after the advised
        purchase. A purchase that is made before the weather is seen must be proven too, so where funds are tight the
        advice can take seconds and stay feasible. In known weather and the worst case, a player who cannot arrive gets
        infeasible, with the reason stranded. With probabilities, failing has a price like anything else, so the reply
        has the warning never_arrives instead, as in /solve.
      properties:
        success_probability: {type: number}
        regret: {$ref: '#/components/schemas/Money', description: 'For several players: of the play that the advice follows.'}
        alternatives:
          type: array
          items: {$ref: '#/components/schemas/Choice'}
          description: >-
            Each other legal action, with its best purchase. In known weather and the worst case, one that cannot arrive
            has nulls. Where funds are tight on a large level, an alternative could earn more under a policy of its own,
            and optimal advice then has the warning alternatives_not_proven.
        plan: {$ref: '#/components/schemas/Plan', description: 'In known weather, the rest of the game.'}
        players:
          type: array
          description: >-
            Each who is still playing has buy, action, region and objective. In known weather they follow the plans of
            options.concept while everyone has kept to them. Otherwise they follow its policies, and the objective is
            the estimate of the player's own table. The reply's status and regret are those of the play followed. Teams
            take only nash. In known weather they follow best replies to one another. In unknown weather each is advised
            as if it were the next home, with the warning best_rank_assumed where that may be untrue.
          items:
            allOf: [$ref: '#/components/schemas/Choice']
            properties:
              player: {type: integer}
              status: {enum: [playing, arrived, failed]}
    Choices:
      allOf: [$ref: '#/components/schemas/Reply']
      required: [shop, buys_blind, steps]
      properties:
        shop:
          type: array
          description: What is for sale. It is empty if no shop is open, or the purchase has been made.
          items:
            type: object
            required: [name, price, crowded_price, pack, weight]
            properties:
              name: {type: string}
              price: {type: number, description: Of a pack.}
              crowded_price: {type: number}
              pack: {type: integer}
              weight: {type: integer, description: Of a unit.}
        buys_blind: {type: boolean, description: Whether the purchase is made before the day's weather is seen.}
        steps:
          type: array
          description: >-
            The stay, any mining and the moves, each with no item and then with each item in hand that protects it. The
            figures are for a player who buys nothing more, and whom nobody crowds. In unknown weather it is empty without today.
          items:
            allOf: [$ref: '#/components/schemas/Step']
            required: [weather, used, income, yield, lost, violation]
            properties:
              weather: {type: string, description: "The one that the step meets, which may be a terrain's own."}
              used: {$ref: '#/components/schemas/Boxes'}
              income: {type: number}
              yield: {type: object, additionalProperties: {type: integer}}
              lost: {type: integer, description: The forced stays that follow it.}
              violation:
                oneOf: [$ref: '#/components/schemas/Violation', type: 'null']
                description: The first rule that it breaks.
    Reading:
      allOf: [$ref: '#/components/schemas/Reply']
      properties:
        level: {$ref: '#/components/schemas/Level', description: 'With every default filled in, and its map as edges.'}
        grid: {type: object, additionalProperties: true, description: 'The grid that those edges come from, if the map is one.'}
        weather:
          type: array
          items: {type: string}
          description: The days up to the deadline. They are the level's own, or options.weather, or a draw from options.seed.
        holds: {enum: [map, weather, either]}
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
        objective:
          $ref: '#/components/schemas/Money'
          description: >-
            In the worst case it is the player's least payoff in any weather, the failure penalty included, and the
            total is the sum of those. It is exact if its interval is one number. Where the weathers are too many to
            follow, the interval reaches down to the penalty. The warning not_guaranteed names each player who is not
            proven to arrive in every weather.
        objective_interval: {$ref: '#/components/schemas/Interval'}
        regret: {$ref: '#/components/schemas/Money', description: The gain from changing alone.}
        regret_interval: {$ref: '#/components/schemas/Interval'}
        success_probability: {type: number}
        success_probability_interval: {$ref: '#/components/schemas/Interval'}
        outcomes: {$ref: '#/components/schemas/Outcomes'}
        policy:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/PolicyRow'}
          description: "With the extra, in unknown weather: as for one player, but counted in the reply's sampled games. A team's is exact. Null if it was not reached."
        text:
          type: [array, 'null']
          items: {type: string}
          description: >-
            With it, sentences on what the player buys, where it goes, and what it does when it meets another. Two meet
            when each, if alone, would take the same road or work the same mine. Every figure is counted in sampled
            games, and a reaction in under 0.5% of the meetings goes unsaid.
    RivalsReply:
      allOf: [$ref: '#/components/schemas/Answer', $ref: '#/components/schemas/ForecastExtras']
      description: >-
        Several players. The objective is the total, or for a mixture one player's. The search starts from a play in
        which each player walks to the end, so an answer that is cut short normally has everyone arrive. The warning
        player_fails names each player who fails all the same, with the day and the cause. For a mixture, and under
        probabilities, it marks a risk of 1% or more. In unknown weather the policies depend on options.seed but not on
        options.weather, and are cached. Teams all play what is best for one, with exact figures in any weather, and the
        reply has the alternatives or extras of one player.
      required: [kind, concept, objective, regret]
      properties:
        kind: {enum: [rivals, mixed]}
        concept: {enum: [nash, cooperative, symmetric]}
        objective_interval: {$ref: '#/components/schemas/Interval'}
        regret:
          $ref: '#/components/schemas/Money'
          description: >-
            The greatest of any player. In known weather it is proven, except a mixture's on a level that is too large
            to search in full. That is then null, or on a map without villages the greatest gain that was found, if that
            is over 1.
        objective_of: {enum: [all_players, one_player]}
        replying_player: {type: integer, description: 'With plans: the player whose best reply this is, counted from 1.'}
        success_probability: {type: number, description: Of one player who draws from the mixture.}
        crowding_probability: {type: number, description: 'That such a player shares a road, a mine or a shop on any day.'}
        regret_proven: {type: boolean, description: Whether the regret holds against every change.}
        regret_covers: {type: [string, 'null'], description: The changes that the regret was measured against.}
        samples: {type: integer, description: The games behind the intervals. The search never saw them.}
        weather: {$ref: '#/components/schemas/Days', description: The weather of the games shown.}
        players: {type: array, items: {$ref: '#/components/schemas/Rival'}}
        crowding: {$ref: '#/components/schemas/Crowding'}
        alternatives: {$ref: '#/components/schemas/Alternatives'}
        mixture: {$ref: '#/components/schemas/Mixture'}
        payoffs:
          type: [object, 'null']
          description: >-
            With the extra, for two players in known weather. For a mixture the plans are its likeliest. Otherwise they
            are the answer's own, the best for a player alone, and the way straight to the end. Teams add the best
            that are home sooner. Others add each of those with supplies for meeting itself, and any better reply to a listed plan.
          properties:
            plans:
              type: array
              maxItems: 12
              items:
                type: object
                properties:
                  name: {type: string, description: 'A, B and so on.'}
                  text: {type: string, description: Why it is listed.}
                  route: {$ref: '#/components/schemas/Regions'}
                  waiting_days: {type: array, items: {type: integer}}
                  plan: {$ref: '#/components/schemas/Plan'}
            matrix:
              type: array
              items: {type: array, items: {type: number}}
              description: 'Entry [i][j] is what plan i earns against plan j, with any failure penalty.'
        costly_equilibrium:
          type: object
          description: >-
            Where the load limit makes every plan risky in some crowd, the symmetric equilibrium can be one in which
            players expect to end in debt. If a mixture is known that avoids this, such as all walking together, that is
            the answer, with its regret and the status feasible. The proven equilibrium is then here, with a warning of
            the same name.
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
      description: What /solve answers for this point's level. With several players the objective is the total.
      required: [values, status, objective]
      properties:
        values: {type: array, items: {}}
        status: {enum: [optimal, equilibrium, feasible, infeasible, unknown]}
        objective: {$ref: '#/components/schemas/Money'}
        bound:
          $ref: '#/components/schemas/Money'
          description: >-
            In unknown weather, or with several players. With several players in unknown weather it is null unless the
            point was cut short.
        reason:
          $ref: '#/components/schemas/Note'
          description: 'Why the point has no answer: it is infeasible, or (with the code stopped) the time or memory ran out.'
        playbook: {$ref: '#/components/schemas/Score', description: "Of the request's playbook."}
        arrival_day: {type: [integer, 'null']}
        success_probability: {type: [number, 'null'], description: 'With several players, their mean.'}
        mean_final_funds: {$ref: '#/components/schemas/Money', description: 'Of those who arrive. With several players, their mean.'}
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
          description: 'In place of players and their means, for the concept symmetric.'
          items:
            type: object
            properties:
              probability: {type: number}
              route: {$ref: '#/components/schemas/Regions'}
              buy: {anyOf: [$ref: '#/components/schemas/Boxes', type: 'null']}
        route: {type: [array, 'null'], items: {$ref: '#/components/schemas/Region'}}
        route_changed:
          type: boolean
          description: >-
            Whether the route of the point before, along the last parameter, is no longer among the best. It is false
            where that parameter starts again. In unknown weather it compares the routes on the example weather, and
            with several players the routes as found.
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
        distance: {type: [number, 'null'], description: 'Null if there is no route, and count is then 0.'}
        count:
          type: [number, 'null']
          description: >-
            Rounded from 2^53 on, where count_exact is false. Past 1e308 it is null, and count_log10 still gives its
            size.
        count_exact: {type: boolean}
        count_log10: {type: [number, 'null']}
        routes: {type: array, items: {$ref: '#/components/schemas/Regions'}}
    Tactics:
      allOf: [$ref: '#/components/schemas/Reply']
      required: [cut, border, timeline, betweenness]
      properties:
        cut:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/Region'}
          description: >-
            The fewest other regions whose loss stops every walk from the regions of from to those of to. With one-way
            borders, walks the other way may remain.
        touching:
          type: boolean
          description: >-
            Whether from and to share a region, or a step leads from the first to the second, so that there is no cut.
        border:
          type: [array, 'null']
          items: {$ref: '#/components/schemas/Region'}
          description: The zone's regions from which a step leads out of it.
        betweenness:
          type: [array, 'null']
          description: >-
            Each region's shares of the shortest routes, summed over pairs of other regions. Each direction of a pair
            counts half.
          items:
            type: object
            properties:
              region: {$ref: '#/components/schemas/Region'}
              value: {type: number}
        timeline:
          type: [array, 'null']
          description: >-
            Up to 200,000 events. Runners meet in a region that they reach together, or head on along a border. Times
            are to a millionth. At one time, arrivals come first, in the runners' order, then meetings in regions, then
            those on borders.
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
              gain: {type: [number, 'null'], description: Over going straight. Null if that does not arrive.}
              margin: {type: [number, 'null'], description: 'Over the second itinerary. Null if there is none, which meets any min.'}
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
