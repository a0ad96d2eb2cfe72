// This view's texts, as [English, Chinese].

/** @type {Record<string, [string, string]>} */
export const strings = {
  parameter: ['Parameter', '参数'],
  from: ['From', '从'],
  to: ['To', '到'],
  step: ['Step', '步长'],
  plot: ['Plot', '绘图'],
  routeChanges: ['◇ the best route changes', '◇ 最优路线改变'],
  noPoints: ['No point has an answer.', '所有点都无解。'],
};
