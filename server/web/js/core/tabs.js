import {byId, rove} from './dom.js';

const tabs = [...byId('tabs').querySelectorAll('button')];

/** @type {((name: string) => void)[]} */
export const tabListeners = [];

/** @param {string} name */
export function openTab(name) {
  for (const tab of tabs) {
    const isOpen = tab.id === `tab-${name}`;
    tab.ariaSelected = String(isOpen);
    byId(tab.id.replace('tab-', 'panel-')).hidden = !isOpen;
  }
  tabListeners.forEach(listener => listener(name));
}

rove(tabs);
tabs.forEach(tab => tab.addEventListener('click', () => openTab(tab.id.replace('tab-', ''))));
openTab('rules');
