// Every text on the page, as [English, Chinese]. Messages from the service are in English.

/** @type {Record<string, [string, string]>} */
export const strings = {
  tagline: ['Crossing the Desert', '穿越沙漠'], otherLanguage: ['中文', 'English'], theme: ['Light / dark', '浅色 / 深色'],
  level: ['Level', '关卡'], levelNumber: ['Level {0}', '第 {0} 关'], ownLevel: ['Edited', '已修改'],
  apiKey: ['This server needs an API key:', '此服务器需要 API 密钥：'], useKey: ['Use key', '使用密钥'],
  cancel: ['Cancel', '取消'], cancelled: ['Cancelled.', '已取消。'], solving: ['Working…', '正在计算…'],
  bestSoFar: ['Working… best so far {0}', '正在计算… 目前最好 {0}'], solveAgain: ['Solve again', '重新求解'],

  journey: ['Journey', '行程'], clickMakes: ['A click on a region sets', '点击区域可设为'], toolCycle: ['Mine, village or neither', '矿山、村庄或空地'],
  start: ['Start', '起点'], end: ['End', '终点'], mine: ['Mine', '矿山'], village: ['Village', '村庄'], road: ['Road', '道路'],
  startBadge: ['S', '起'], endBadge: ['E', '终'], mineBadge: ['M', '矿'], villageBadge: ['V', '村'],
  sunny: ['Sunny', '晴朗'], hot: ['Hot', '高温'], sandstorm: ['Sandstorm', '沙暴'], unseen: ['Not yet seen', '未知'],
  run: ['▶ Play', '▶ 播放'], pause: ['❚❚ Pause', '❚❚ 暂停'], day: ['Day', '日期'], dayNumber: ['Day {0}', '第 {0} 天'],
  player: ['Player', '玩家'], playerNumber: ['Player {0}', '玩家 {0}'], crowded: ['Crowded', '拥挤'],

  finalFunds: ['Final funds', '最终资金'], expected: ['Expected payoff', '期望收益'], guaranteed: ['Guaranteed payoff', '保底收益'],
  total: ['Total', '总收益'], status: ['Status', '状态'], arrival: ['Arrival', '到达'], firstPurchase: ['Day 0: water, food', '第 0 天：水、食物'],
  gain: ['Gain over going straight', '比直达多得'], success: ['Success probability', '成功概率'], thisSample: ['In this sample', '本次样本'],
  regret: ['Regret', '遗憾值'], fails: ['Fails', '失败'], stopped: ['Cut short by', '提前停止'], time: ['time', '时间'], memory: ['memory', '内存'],
  shutdown: ['shutdown', '服务关闭'], optimal: ['Optimal', '最优'], equilibrium: ['Equilibrium', '均衡'], feasible: ['Feasible', '可行'],
  infeasible: ['Infeasible', '无解'], unknown: ['Unknown', '未知'],

  supplies: ['Funds and supplies', '资金与物资'], funds: ['Funds', '资金'], water: ['Water', '水'], food: ['Food', '食物'], load: ['Load', '载入'],
  weight: ['Load (kg)', '负重（千克）'], ledger: ['Ledger', '每日账目'], weather: ['Weather', '天气'], action: ['Action', '行动'],
  region: ['Region', '区域'], bought: ['Bought: water, food', '购买：水、食物'], income: ['Income', '收入'], spent: ['Spent', '支出'],
  'do-start': ['Set out', '出发'], 'do-stay': ['Stay', '停留'], 'do-move': ['Move', '行走'], 'do-mine': ['Mine', '挖矿'],
  outcomes: ['Final funds of those who arrive', '到达者的最终资金'], share: ['Share of games (%)', '对局占比（%）'],
  anotherSample: ['Another sample', '换一组天气'], players: ['Players', '玩家数'], crowding: ['Where they crowd', '拥挤之处'],
  noCrowding: ['Nobody crowds anybody in this game.', '本局没有拥挤。'], mixture: ['Mixed strategy', '混合策略'],
  probability: ['Probability', '概率'], route: ['Route', '路线'],

  rules: ['Rules', '规则'], import: ['Import', '导入'], playYourself: ['Play it yourself', '自己来玩'], checkTable: ['Check a table', '检查结果表'],
  sweep: ['Sweep', '参数扫描'], deadline: ['Deadline', '截止日期'], initial_funds: ['Initial funds', '初始资金'],
  load_limit: ['Load limit (kg)', '负重上限'], mine_income: ['Mine income', '挖矿收益'], walk_factor: ['Walking uses ×', '行走消耗倍数'],
  mine_factor: ['Mining uses ×', '挖矿消耗倍数'], village_price_factor: ['Village price ×', '村庄价格倍数'],
  crowded_price_factor: ['Crowded price ×', '拥挤价格倍数'], refund_factor: ['Refund ×', '退回价格倍数'],
  failure_penalty: ['Failure penalty', '失败罚金'], village_purchase: ['Village purchase', '村庄购买时机'],
  morning: ['Morning', '次日清晨'], evening: ['Evening', '当天傍晚'], concept: ['They play', '博弈方式'],
  nash: ['Nash', '纳什均衡'], cooperative: ['Cooperative', '合作'], symmetric: ['Symmetric', '对称混合'],
  known: ['Known', '已知'], byChance: ['Unknown', '未知'], chanceOf: ['Chance: {0}', '概率：{0}'], moreRules: ['More rules', '更多规则'],
  priceOf: ['{0}: price', '{0}：单价'], weightOf: ['{0}: kg a box', '{0}：每箱质量'], useOf: ['{0}: {1}', '{0}：{1}消耗'],

  importHelp: ['Paste a level (JSON) or a map file, or drop one anywhere on the page.', '粘贴关卡（JSON）或地图文件，或把文件拖到页面上。'],
  mapFormat: ['Format, if asked', '格式（如有歧义）'], chooseFile: ['Choose a file', '选择文件'],
  checkHelp: ['Paste a result table: day, region, funds, water and food.', '粘贴结果表：日期、区域、资金、水、食物。'],
  check: ['Check', '检查'], tableIndex: ['Which table, if several', '第几张表'], valid: ['✓ Valid, with final funds of {0}.', '✓ 正确，最终资金 {0}。'],
  shortfall: ['That is {0} short of the best.', '比最优少 {0}。'], shouldBe: ['{0} ✗ → {1}', '{0} ✗ → {1}'],
  parameter: ['Parameter', '参数'], from: ['From', '从'], to: ['To', '到'], step: ['Step', '步长'], plot: ['Plot', '绘图'],
  routeChanges: ['◇ the best route changes', '◇ 最优路线改变'], noPoints: ['No point has an answer.', '所有点都无解。'],

  today: ['Today', '今天'], buy: ['Buy', '购买'], hint: ['Hint', '提示'], undo: ['Undo', '撤销'], restart: ['Start again', '重新开始'],
  moveTo: ['Move to {0}', '前往 {0}'], onePlayerOnly: ['Set the players to 1 to play.', '请先把玩家数设为 1。'],
  hintWorth: ['The best play from here is worth {0}.', '从这里起最好可得 {0}。'], arrived: ['You arrive on day {0} with {1}.', '你在第 {0} 天到达，资金 {1}。'],
  againstPolicy: ['In the same weather the best policy ends with {0}, so your shortfall is {1}.', '同样天气下最优策略得 {0}，你相差 {1}。'],
  picture: ['Picture (SVG)', '图片（SVG）'], link: ['Link', '链接'], copyThis: ['Copy this', '复制此内容'],
};
