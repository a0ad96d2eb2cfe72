// This view's texts, as [English, Chinese].
import {addStrings} from '../core/language.js';

addStrings({
  'tab-solve': ['Answer', '答案'],
  outcomes: ['Final funds of those who arrive', '到达者的最终资金'],
  share: ['Share of games (%)', '对局占比（%）'],
  anotherSample: ['Another sample', '换一组天气'],
  crowding: ['Where they crowd', '拥挤之处'],
  noCrowding: ['Nobody crowds anybody in this game.', '本局没有拥挤。'],
  mixture: ['Mixed strategy', '混合策略'],
  probability: ['Probability', '概率'],
  route: ['Route', '路线'],
});
