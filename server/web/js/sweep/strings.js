// This view's texts, as [English, Chinese].
import {addStrings} from '../core/language.js';

addStrings({
  'tab-sweep': ['Sweep', '参数扫描'],
  parameter: ['Parameter', '参数'],
  from: ['From', '从'],
  to: ['To', '到'],
  step: ['Step', '步长'],
  plot: ['Plot', '绘图'],
  routeChanges: ['◇ the best route changes', '◇ 最优路线改变'],
  noPoints: ['No point has an answer.', '所有点都无解。'],
});
