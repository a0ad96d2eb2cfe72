// The map editor's texts, as [English, Chinese].
import {addStrings} from '../../core/language.js';

addStrings({
  mapTools: ['Map tools', '地图工具'],
  'tool-select': ['Select', '选择'],
  'tool-move': ['Move', '移动'],
  'tool-add': ['Add', '添加'],
  'tool-border': ['Border', '边界'],
  'tool-remove': ['Remove', '删除'],
  'help-select': [
    'Click a region to edit it in the form under the map.',
    '点击一个区域，在地图下方的表单中编辑它。',
  ],
  'help-move': [
    'Drag a mine, village, start or end onto another region, or a region to empty ground.',
    '把矿山、村庄、起点或终点拖到另一个区域上，或把区域拖到空白处。',
  ],
  'help-add': ['Click on empty ground to add a region.', '点击空白处添加区域。'],
  'help-border': [
    'Click two regions to join them, or to remove their border.',
    '依次点击两个区域，使它们相邻或不再相邻。',
  ],
  'help-remove': ['Click a region to remove it with its borders.', '点击区域，删除它及其边界。'],
  'help-start': ['Click the region where the journey starts.', '点击作为起点的区域。'],
  'help-end': ['Click the region where the journey ends.', '点击作为终点的区域。'],
  'help-mine': ['Click a region to add or remove a mine.', '点击区域，设置或取消矿山。'],
  'help-village': ['Click a region to add or remove a village.', '点击区域，设置或取消村庄。'],
  onlyRedrawn: [
    'Only the drawing changed. The region has the same borders as before.',
    '只改变了绘制位置。该区域的边界不变。',
  ],
  nothingToMove: [
    'That region has no role to move. Drop it on empty ground to redraw it.',
    '该区域没有可移动的角色。拖到空白处可改变其绘制位置。',
  ],
  addBeside: ['Add one', '添加一个'],
  keepsStartAndEnd: [
    'Put the start or the end elsewhere before removing its region.',
    '请先把起点或终点移到别处，再删除该区域。',
  ],

  mapAdd: ['Add', '添加'],
  mapRemove: ['Remove', '删除'],
  removeRegion: ['Remove region', '删除区域'],
  incomeHere: ['Income here', '此处挖矿收益'],
  pricesHelp: [
    'With no prices, this is an ordinary village. With one, it sells only that good.',
    '不填价格即为普通村庄；只填一种，则只出售该种物资。',
  ],

  borderTo: ['Border to', '相邻区域'],
  borderDays: ['Days', '天数'],
  borderDirection: ['Direction', '方向'],
  daysBetween: ['Days between {0} and {1}', '{0} 与 {1} 之间的天数'],
  directionBetween: ['Direction between {0} and {1}', '{0} 与 {1} 之间的方向'],
  bothWays: ['Both ways', '双向'],
  outOnly: ['Out only', '只出不进'],
  inOnly: ['In only', '只进不出'],
  eachWay: ['A length each way', '往返天数不同'],
  daysFromTo: ['Days from {0} to {1}', '从 {0} 到 {1} 的天数'],
  removeBorderTo: ['Remove the border to {0}', '删除与 {0} 的边界'],
  noBorders: ['This region has no border yet, so nobody can reach it.', '此区域还没有边界，因此无法到达。'],
  noOtherRegion: [
    'No other region is called “{0}”. Type a name from the map.',
    '没有名为“{0}”的其他区域。请输入地图上的名称。',
  ],
  alreadyJoined: ['There is a border to {0} already.', '已经与 {0} 相邻。'],

  terrainsHeading: ['Terrains', '地形'],
  terrainHere: ['Terrain', '地形'],
  noTerrain: ['None', '无'],
  newTerrain: ['New terrain', '新地形'],
  terrainFactor: ['Uses ×', '消耗倍数'],
  terrainWeather: ['Own weather', '独立天气'],
  insteadOf: ['{0} becomes', '{0}变为'],
  unchanged: ['Unchanged', '不变'],
  regionCount: ['regions: {0}', '{0} 个区域'],
  extendWeather: [
    'Fill to the deadline with the level’s weather, or sunny days',
    '用关卡的天气（或晴朗）补足到截止日期',
  ],
  terrainsHelp: ['Select a region to put it in a terrain.', '选中一个区域，即可设置它的地形。'],
});
