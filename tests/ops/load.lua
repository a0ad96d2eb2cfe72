-- For wrk with one thread: wrk -t1 -s load.lua URL -- PAUSE_MS [BODY]
-- Prints a line "reply STATUS MS" for each reply, and then "lost COUNT" for requests that got none.
local ffi = require("ffi")
ffi.cdef("typedef struct { long seconds, nanoseconds; } moment; int clock_gettime(int, moment *);")
local MONOTONIC, moment = 1, ffi.new("moment")

local function now_ms()
    ffi.C.clock_gettime(MONOTONIC, moment)
    return tonumber(moment.seconds) * 1e3 + tonumber(moment.nanoseconds) / 1e6
end

local pause, body

function init(args) pause, body = tonumber(args[1]), args[2] end
function delay() return math.random(0, 2 * pause) end

-- wrk does not say which request a reply answers, so the time of sending travels in the id that is echoed.
function request()
    return wrk.format(body and "POST" or "GET", nil, {["X-Request-Id"] = string.format("%.3f", now_ms())}, body)
end

function response(status, headers)
    io.write(string.format("reply %d %.2f\n", status, now_ms() - tonumber(headers["X-Request-Id"])))
end

function done(summary)
    local errors = summary.errors
    print("lost " .. errors.connect + errors.read + errors.write + errors.timeout)
end
