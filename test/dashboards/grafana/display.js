// Reads panels with their query results as JSON, and writes the rows that each would show:
// a cell's text under its column's title, beside "<title> color" and "<title> link".
import './browser.js';

import { json } from 'node:stream/consumers';

import { colorManipulator, formattedValueToString, getFieldDisplayName, getFieldDisplayValues } from '@grafana/data';

import { framesOf, theme } from './panel.js';

const colorNames = ['text', ...theme.visualization.hues.flatMap((hue) => hue.shades.map((shade) => shade.name))];
const hex = (color) => colorManipulator.asHexString(theme.visualization.getColorByName(color)).toLowerCase();
const nameOf = (color) => color && (colorNames.find((name) => hex(name) === hex(color)) ?? color);
const cell = (title, display) => ({ [title]: formattedValueToString(display), [`${title} color`]: nameOf(display.color) });

function tableRows(panel, frames) {
  if (frames.length !== 1) {
    throw new Error(`${panel.title} is not merged into one table`);
  }
  const [frame] = frames;
  const rows = Array.from({ length: frame.length }, (_, row) => row);
  // The table sorts by raw values. Each pass is stable, so the first key goes last.
  for (const { displayName, desc } of [...panel.options.sortBy].reverse()) {
    const field = frame.fields.find((field) => field.config.displayName === displayName);
    const compare = new Intl.Collator('en').compare;
    const order = (a, b) => (field.type === 'string' ? compare(a ?? '', b ?? '') : (a ?? -Infinity) - (b ?? -Infinity) || 0);
    rows.sort((a, b) => (field ? order(field.values[a], field.values[b]) * (desc ? -1 : 1) : 0));
  }
  const visible = frame.fields.filter((field) => !field.config.custom.hideFrom?.viz);
  return rows.map((row) => {
    const cells = visible.map((field) => {
      const title = getFieldDisplayName(field, frame);
      return { ...cell(title, field.display(field.values[row])), [`${title} link`]: field.getLinks({ valueRowIndex: row })[0]?.href };
    });
    return Object.assign({}, ...cells);
  });
}

function rowsOf(panel, data) {
  switch (panel.type) {
    case 'table':
      return tableRows(panel, data);
    case 'stat': {
      const { fieldConfig, options } = panel;
      const values = getFieldDisplayValues({ data, fieldConfig, theme, reduceOptions: options.reduceOptions, replaceVariables: (text) => text });
      return values.map(({ display }) => cell('Value', display));
    }
    default:
      return data.map((frame) => {
        const [, field] = frame.fields;
        return { Series: getFieldDisplayName(field, frame, data).trim(), ...cell('Value', field.display(field.values[0])) };
      });
  }
}

async function main() {
  const shown = {};
  for (const [name, request] of Object.entries(await json(process.stdin))) {
    shown[name] = rowsOf(request.panel, await framesOf(request));
  }
  process.stdout.write(JSON.stringify(shown));
}

main();
