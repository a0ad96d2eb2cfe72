// This view's texts, as [English, Chinese].
import {addStrings} from '../core/language.js';

addStrings({
  'tab-check': ['Check', '检查结果表'],
  checkFor: ['Check tables for: {0}', '检查结果表：{0}'],
  checkForPlayers: ['Check tables for: {0}, with {1} players', '检查结果表：{0}，{1} 名玩家'],
  checkHelp: [
    'Paste a result table, or drop CSV files and workbooks on the page.',
    '粘贴结果表，或把 CSV 文件和工作簿拖到页面上。',
  ],
  tableExample: [
    'day,region,funds,water,food\n0,1,9410,42,38\n1,25,9410,26,26',
    '日期,所在区域,剩余资金数,剩余水量,剩余食物量\n0,1,9410,42,38\n1,25,9410,26,26',
  ],
  check: ['Check', '检查'],
  checkAgain: ['Check again', '重新检查'],
  chooseTables: ['Choose files', '选择文件'],
  pastedTable: ['Pasted table', '粘贴的表'],
  removeTable: ['Remove {0}', '移除 {0}'],
  noTables: ['A table’s rows and faults will appear here.', '结果表的各行及其错误将显示在这里。'],
  table_index: ['Which table', '第几张表'],
  'options.weather': ['The game’s weather', '本局天气'],
  giveWeather: [
    'This level’s weather is unknown. Give the {0} days that the tables were played in.',
    '本关天气未知。请给出结果表所用的 {0} 天天气。',
  ],
  needsWeather: ['Give it above, and press Check.', '请在上方填写，再点“检查”。'],
  useSample: ['Use the answer’s sample weather', '使用答案的样本天气'],
  weatherChanged: ['The game’s weather has changed since.', '此后本局天气已更改。'],
  notChecked: ['Not yet checked against this level.', '尚未按此关卡检查。'],
  outdated: ['Out of date: {0}', '已过期：{0}'],
  tableValid: ['✓ Valid, with final funds of {0}.', '✓ 正确，最终资金 {0}。'],
  tableInvalid: ['✗ Not valid. First fault: {0}.', '✗ 不正确。第一处错误：{0}。'],
  tableIsBest: ['That is the best possible.', '已是最优。'],
  tableShortfall: ['That is {0} short of the best.', '比最优少 {0}。'],
  warningCount: ['Warnings: {0}.', '警告 {0} 条。'],
  playerOnDay: ['Player {0}, day {1}', '玩家 {0}，第 {1} 天'],
  fileLine: ['Line', '行号'],
  notJudged: [
    'The dimmed rows depend on the first fault. Mend it, and check again.',
    '灰色各行取决于第一处错误。请改正后重新检查。',
  ],
  judgedBy: ['Judged by {0}, in its own weather', '判定依据：{0}，及其天气'],
  judgedByGiven: ['Judged by {0}, in the weather that you gave', '判定依据：{0}，及你给出的天气'],
});
