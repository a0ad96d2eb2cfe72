// Every text on the page, as [English, Chinese]. The service translates its own messages.
import {strings as solveStrings} from '../solve/strings.js';
import {strings as editorStrings} from '../editor/strings.js';
import {strings as importStrings} from '../import/strings.js';
import {strings as checkStrings} from '../check/strings.js';
import {strings as sweepStrings} from '../sweep/strings.js';
import {strings as playStrings} from '../play/strings.js';

/** @type {Record<string, [string, string]>} */
export const strings = {
  ...solveStrings,
  ...editorStrings,
  ...importStrings,
  ...checkStrings,
  ...sweepStrings,
  ...playStrings,
  tagline: ['Crossing the Desert', '穿越沙漠'],
  otherLanguage: ['中文', 'English'],
  theme: ['Light / dark', '浅色 / 深色'],
  level: ['Level', '关卡'],
  levelNumber: ['Level {0}', '第 {0} 关'],
  ownLevel: ['Edited', '已修改'],
  apiKey: ['This server needs an API key:', '此服务器需要 API 密钥：'],
  useKey: ['Use key', '使用密钥'],
  cancel: ['Cancel', '取消'],
  cancelled: ['Cancelled.', '已取消。'],
  solving: ['Working…', '正在计算…'],
  bestSoFar: ['Working… best so far {0}', '正在计算… 目前最好 {0}'],
  solveAgain: ['Solve again', '重新求解'],

  journey: ['Journey', '行程'],
  clickMakes: ['A click on a region sets', '点击区域可设为'],
  toolCycle: ['Mine, village or neither', '矿山、村庄或空地'],
  start: ['Start', '起点'],
  end: ['End', '终点'],
  mine: ['Mine', '矿山'],
  village: ['Village', '村庄'],
  road: ['Road', '道路'],
  startBadge: ['S', '起'],
  endBadge: ['E', '终'],
  mineBadge: ['M', '矿'],
  villageBadge: ['V', '村'],
  sunny: ['Sunny', '晴朗'],
  hot: ['Hot', '高温'],
  sandstorm: ['Sandstorm', '沙暴'],
  unseen: ['Not yet seen', '未知'],
  run: ['▶ Play', '▶ 播放'],
  pause: ['❚❚ Pause', '❚❚ 暂停'],
  day: ['Day', '日期'],
  dayNumber: ['Day {0}', '第 {0} 天'],
  player: ['Player', '玩家'],
  playerNumber: ['Player {0}', '玩家 {0}'],
  crowded: ['Crowded', '拥挤'],
  likeliest: ['Likeliest plan', '概率最大的方案'],
  eachPlayer: ['Each player', '各玩家'],
  refunded: [
    'With a refund of {0} for what is left, the final funds are {1}.',
    '剩余物资退回 {0}，最终资金 {1}。',
  ],

  rules: ['Rules', '规则'],
  import: ['Import', '导入'],
  playYourself: ['Play it yourself', '自己来玩'],
  checkTable: ['Check a table', '检查结果表'],
  sweep: ['Sweep', '参数扫描'],
  picture: ['Picture (SVG)', '图片（SVG）'],
  link: ['Link', '链接'],
  connectionClosed: ['The connection closed before the answer came.', '连接在结果返回之前断开了。'],
  fileTooLarge: ['{0} is over 1.4 MB. Use a smaller file.', '{0} 超过了 1.4 MB。请换一个较小的文件。'],
  notJson: [
    'This level is not valid JSON. The browser says: {0}',
    '此关卡不是有效的 JSON。浏览器的提示：{0}',
  ],
  damagedLink: [
    'This link is cut short or damaged. Copy all of it, or pick a level.',
    '此链接不完整或已损坏。请复制完整的链接，或选择一个关卡。',
  ],
  copyThis: ['Copy this', '复制此内容'],
};
