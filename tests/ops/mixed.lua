-- For wrk with one thread: wrk -t1 -s mixed.lua URL -- COUNT FIRST
-- Sends COUNT requests of every sort, good and bad. FIRST keeps one run's levels apart from another's.
local left, serial

function init(args) left, serial = tonumber(args[1]), tonumber(args[2]) end

local function post(path, body, headers) return wrk.format("POST", path, headers or {}, body) end
local function get(path) return wrk.format("GET", path, {}) end

-- Never the same twice, so that the cache keeps evicting.
local function new_level(level)
    return string.format('{"level": %d, "rules": {"initial_funds": %d}}', level, 10000 + serial)
end

local sorts = {
    function() return post("/solve", new_level(1)) end,
    function() return post("/solve", new_level(2)) end,
    function() return post("/solve", new_level(1), {Accept = "text/event-stream"}) end,
    function() return post("/solve", '{"level": 1}') end,
    function() return post("/solve", '{"level": 2, "rules": {"load_limit": 100}}') end,
    function() return post("/simulate", '{"level": 1, "plan": [{"buy": {"water": 20}}, {"region": 25}]}') end,
    function() return post("/solve", '{"level": 1, "no_such_key": 1}') end,
    function() return post("/solve", '{"level": ') end,
    function() return get("/levels/2") end,
    function() return get("/metrics") end,
    function() return get("/nowhere") end,
}

function request()
    serial = serial + 1
    if serial % 100 == 0 then return post("/export", new_level(1)) end
    return sorts[serial % #sorts + 1]()
end

-- wrk can stop only at a time, so the script ends it. done() is reached only if the time ran out.
function response(status)
    left = left - 1
    if status >= 500 then os.exit(1) end
    if left == 0 then os.exit(0) end
end

function done() os.exit(1) end
