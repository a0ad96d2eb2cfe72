// This view's texts, as [English, Chinese].
import {addStrings} from '../core/language.js';

addStrings({
  'tab-solve': ['Answer', '答案'],
  outcomes: ['Final funds of those who arrive', '到达者的最终资金'],
  spreadOfFunds: ['Spread of the outcomes', '结果分布'],
  byDay: ['{0} by day', '每日{0}'],
  thePlayer: ['The player', '玩家'],
  playerNumbers: ['Players {0}', '玩家 {0}'],
  everyTeam: ['Every team', '每支队伍'],
  share: ['Share of games (%)', '对局占比（%）'],
  anotherSample: ['Another sample', '换一组天气'],
  crowding: ['Where they crowd', '拥挤之处'],
  noCrowding: ['Nobody crowds anybody in this game.', '本局没有拥挤。'],
  mixture: ['Mixed strategy', '混合策略'],
  probability: ['Probability', '概率'],
  route: ['Route', '路线'],
  fundsOnDay: ['{0} on day {1}', '第 {1} 天到达，资金 {0}'],
  withInterval: ['{0} ({1} to {2})', '{0}（{1} 至 {2}）'],
  quantile: ['Quantile', '分位数'],
  meanFunds: ['Mean', '均值'],
  sampledFrom: [
    'From {0} sampled games. Ranges are 95% intervals.',
    '来自 {0} 局抽样。所示范围为 95% 置信区间。',
  ],
  worstCaseOdds: [
    'The worst case has no odds, so each possible weather counts as equally likely here.',
    '最坏情况没有概率，因此这里把每种可能的天气视为等可能。',
  ],
  regretCovers: ['What the regret was measured against', '遗憾值的比较范围'],

  playbook: ['Playbook', '策略手册'],
  'find-playbook': ['Put the strategy in words', '用文字写出策略'],
  'about-playbook': [
    'A few rules that a person can follow, and that come near the best policy. Finding them takes some seconds.',
    '几条便于照做、又接近最优策略的规则。求解需要几秒钟。',
  ],
  noPlaybook: ['No playbook was found.', '未找到策略手册。'],
  mostRules: ['Most rules', '规则数上限'],
  ruleCount: ['Rules', '规则数'],
  playbookEarns: ['These rules earn', '这些规则的收益'],
  policyEarns: ['The full policy earns', '完整策略的收益'],
  playbookBuy: ['On day 0, buy {0} water and {1} food.', '第 0 天购买 {0} 箱水和 {1} 箱食物。'],
  playbookPurchases: ['At a shop, follow the first rule that applies', '可以购买时，执行第一条适用的规则'],
  playbookActions: ['Each day, follow the first rule that applies', '每天执行第一条适用的规则'],
  playbookItem: ['Also buy {0} of the item {1}.', '另购买 {0} 件物品 {1}。'],
  playbookUses: ['To choose an item, follow the first rule that applies', '选择物品时，执行第一条适用的规则'],
  playbookOtherwise: ['Otherwise, go to the end.', '否则前往终点。'],
  playbookStay: ['If an action cannot be taken that day, stay.', '若当天无法执行该行动，则原地停留。'],
  playbookStraight: ['Go straight to the end.', '直接前往终点。'],

  alternatives: ['Alternatives', '备选方案'],
  'find-alternatives': ['List the best itineraries', '列出最好的几种行程'],
  'about-alternatives': [
    'These are the best plans that mine or buy in other places.',
    '在其他地点挖矿或购买的几个最好方案。',
  ],
  underBest: ['Under the best', '与最优之差'],
  itinerary: ['Mines or buys at', '挖矿或购买的区域'],
  noCalls: ['Nowhere', '无'],
  onMap: ['Show', '显示'],
  showPlan: ['Show plan {0}', '显示方案 {0}'],
  chosenPlan: ['Chosen plan', '所选方案'],
  aboutMixture: [
    'Each player draws one of these plans. Choose one to see its journey and ledger.',
    '每名玩家按概率抽取其中一个方案。选择一个方案可查看其行程和账目。',
  ],
  waitingDays: ['Waits on days', '停留的日期'],
  crowdingChance: ['Chance of crowding', '拥挤概率'],
  ledgerAlone: ['This is the game in which nobody crowds the player.', '这是该玩家没有遇到拥挤时的账目。'],

  sensitivity: ['Sensitivity', '灵敏度'],
  'find-sensitivity': ['See what matters most', '查看哪些参数最重要'],
  'about-sensitivity': [
    'The level is solved again with each of its numbers about 10% lower and higher, and at least one unit.',
    '把关卡的每个数值分别调低、调高约 10%（至少一个单位）后重新求解。',
  ],
  noSensitivity: ['There is no answer to compare with.', '没有可供比较的结果。'],
  changeFrom: ['Change in the result, from {0}', '结果的变化（基准 {0}）'],
  'side-lower': ['At the lower value in brackets', '取括号中较低的值'],
  'side-higher': ['At the higher value', '取较高的值'],
  sideMissing: ['No answer', '无结果'],
  allParameters: ['All {0} numbers, in words', '全部 {0} 个参数的文字说明'],

  payoffs: ['Payoff matrix', '收益矩阵'],
  'find-payoffs': ['Show the matrix', '显示矩阵'],
  'about-payoffs': [
    'It says what each of a few plans earns against each other one.',
    '列出几个方案两两相遇时各自的收益。',
  ],
  ownAndOther: ['Own \\ other', '己方 \\ 对方'],
  howToReadPayoffs: [
    'A cell is what the row’s plan earns against the column’s. The best in each column is marked.',
    '每格是该行方案遇到该列方案时的收益。每列中的最大值已标出。',
  ],
  waitsOn: ['waiting days: {0}', '第 {0} 天停留'],

  strategies: ['Strategies', '各玩家的策略'],
  'find-strategies': ['Put the strategies in words', '用文字写出策略'],
  'about-strategies': [
    'They say what each player buys, where it goes and when it gives way.',
    '说明每名玩家买什么、去哪里、何时避让。',
  ],

  concepts: ['Three ways to play', '三种博弈方式'],
  'find-concepts': ['Compare them', '进行比较'],
  'about-concepts': [
    'The players may look after themselves, work together, or all draw from one mixture.',
    '玩家可以各自为战、通力合作，或都按同一混合策略抽取方案。',
  ],
  'means-nash': [
    'Each player seeks their own gain. The regret is the most that one could gain by changing alone.',
    '每名玩家追求自己的收益。遗憾值是单独改变方案最多能多得的数额。',
  ],
  'means-cooperative': [
    'The players seek the highest total, and must trust one another.',
    '玩家追求最高的总收益，需要彼此信任。',
  ],
  'means-symmetric': [
    'The players cannot agree beforehand, so each draws a plan by chance.',
    '玩家无法事先约定，因此各自随机抽取方案。',
  ],
});
