// This view's texts, as [English, Chinese].
import {addStrings} from '../core/language.js';

addStrings({
  'tab-check': ['Check', '检查结果表'],
  checkHelp: [
    'Paste a result table: day, region, funds, water and food.',
    '粘贴结果表：日期、区域、资金、水、食物。',
  ],
  check: ['Check', '检查'],
  tableIndex: ['Which table, if several', '第几张表'],
  valid: ['✓ Valid, with final funds of {0}.', '✓ 正确，最终资金 {0}。'],
  shortfall: ['That is {0} short of the best.', '比最优少 {0}。'],
  shouldBe: ['{0} ✗ → {1}', '{0} ✗ → {1}'],
});
