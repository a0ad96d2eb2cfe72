// This view's texts, as [English, Chinese].
import {addStrings} from '../core/language.js';

addStrings({
  'tab-play': ['Play', '自己来玩'],
  today: ['Today', '今天'],
  buy: ['Buy', '购买'],
  hint: ['Hint', '提示'],
  undo: ['Undo', '撤销'],
  restart: ['Start again', '重新开始'],
  moveTo: ['Move to {0}', '前往 {0}'],
  onePlayerOnly: ['Set the players to 1 to play.', '请先把玩家数设为 1。'],
  hintWorth: ['The best play from here is worth {0}.', '从这里起最好可得 {0}。'],
  arrived: ['You arrive on day {0} with {1}.', '你在第 {0} 天到达，资金 {1}。'],
  againstPolicy: [
    'In the same weather the best policy ends with {0}, so your shortfall is {1}.',
    '同样天气下最优策略得 {0}，你相差 {1}。',
  ],
});
