// This view's texts, as [English, Chinese].

/** @type {Record<string, [string, string]>} */
export const strings = {
  deadline: ['Deadline', '截止日期'],
  initial_funds: ['Initial funds', '初始资金'],
  load_limit: ['Load limit (kg)', '负重上限'],
  mine_income: ['Mine income', '挖矿收益'],
  walk_factor: ['Walking uses ×', '行走消耗倍数'],
  mine_factor: ['Mining uses ×', '挖矿消耗倍数'],
  village_price_factor: ['Village price ×', '村庄价格倍数'],
  crowded_price_factor: ['Crowded price ×', '拥挤价格倍数'],
  refund_factor: ['Refund ×', '退回价格倍数'],
  failure_penalty: ['Failure penalty', '失败罚金'],
  village_purchase: ['Village purchase', '村庄购买时机'],
  morning: ['Morning', '次日清晨'],
  evening: ['Evening', '当天傍晚'],
  concept: ['They play', '博弈方式'],
  nash: ['Nash', '纳什均衡'],
  cooperative: ['Cooperative', '合作'],
  symmetric: ['Symmetric', '对称混合'],
  known: ['Known', '已知'],
  byChance: ['Unknown', '未知'],
  chanceOf: ['Chance: {0}', '概率：{0}'],
  moreRules: ['More rules', '更多规则'],
  priceOf: ['{0}: price', '{0}：单价'],
  weightOf: ['{0}: kg a box', '{0}：每箱质量'],
  useOf: ['{0}: {1}', '{0}：{1}消耗'],
};
