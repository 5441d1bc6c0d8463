// Takes a panel's query results through @grafana/data, as Grafana does before it draws them.
// The data source's frames and the variables in links are made here, as Grafana's own code for
// them is not in that library.
import {
  FieldConfigOptionsRegistry,
  FieldType,
  applyFieldOverrides,
  createTheme,
  getFieldDisplayValuesProxy,
  identityOverrideProcessor,
  standardTransformers,
  standardTransformersRegistry,
  toDataFrame,
  transformDataFrame,
} from '@grafana/data';

export const theme = createTheme();

standardTransformersRegistry.setInit(() =>
  [standardTransformers.mergeTransformer, standardTransformers.organizeFieldsTransformer].map((transformation) => ({
    id: transformation.id,
    name: transformation.name,
    transformation,
  }))
);

// The field options that the dashboards may set. Grafana ignores one that it does not know.
const standardOptions = ['color', 'decimals', 'displayName', 'links', 'mappings', 'max', 'min', 'noValue', 'unit'];
const tableOptions = ['cellOptions', 'hidden', 'hideFrom.viz', 'inspect', 'width', 'wrapText'];
const option = (path, isCustom) => ({
  id: isCustom ? `custom.${path}` : path,
  name: path,
  path,
  isCustom,
  process: identityOverrideProcessor,
  shouldApply: () => true,
});
const fieldConfigRegistry = new FieldConfigOptionsRegistry(() => [
  ...standardOptions.map((path) => option(path, false)),
  ...tableOptions.map((path) => option(path, true)),
]);

// A query in table format gives one frame, with a field for each label that any series has.
function tableFrame(target, samples, valueName, time) {
  const labels = [...new Set(samples.flatMap((sample) => Object.keys(sample.labels)))].sort();
  return toDataFrame({
    refId: target.refId,
    fields: [
      { name: 'Time', type: FieldType.time, values: samples.map(() => time) },
      ...labels.map((name) => ({ name, type: FieldType.string, values: samples.map((sample) => sample.labels[name] ?? '') })),
      { name: valueName, type: FieldType.number, values: samples.map((sample) => Number(sample.value)) },
    ],
  });
}

function seriesFrame(target, { labels, value }, time) {
  const displayNameFromDS = target.legendFormat?.replace(/{{(\w+)}}/g, (_, label) => labels[label] ?? '');
  return toDataFrame({
    refId: target.refId,
    fields: [
      { name: 'Time', type: FieldType.time, values: [time] },
      { name: 'Value', type: FieldType.number, values: [Number(value)], labels, config: { displayNameFromDS } },
    ],
  });
}

// Fills in a row's fields and the variables given. Any other variable is left as it is written.
function interpolator(variables) {
  return (text, scopedVars) =>
    text.replace(/\${([\w.]+)(?::(\w+))?}/g, (written, name, format) => {
      const field = name.match(/^__data\.fields\.(\w+)$/)?.[1];
      const value = field ? String(getFieldDisplayValuesProxy(scopedVars.__dataContext.value)[field] ?? '') : variables[name];
      if (value === undefined) {
        return written;
      }
      return format === 'raw' ? value : encodeURIComponent(value);
    });
}

// framesOf returns what the panel would be given to draw.
export async function framesOf({ panel, samples, variables, time }) {
  const { targets, fieldConfig, transformations = [] } = panel;
  for (const { id } of fieldConfig.overrides.flatMap((override) => override.properties)) {
    fieldConfigRegistry.get(id); // throws for a misspelt one
  }
  const frames = targets.flatMap((target) => {
    const own = samples.filter((sample) => sample.refId === target.refId);
    return target.format === 'table'
      ? tableFrame(target, own, targets.length > 1 ? `Value #${target.refId}` : 'Value', time)
      : own.map((sample) => seriesFrame(target, sample, time));
  });
  const data = await new Promise((next, error) => transformDataFrame(transformations, frames).subscribe({ next, error }));
  return applyFieldOverrides({ data, fieldConfig, fieldConfigRegistry, theme, timeZone: 'utc', replaceVariables: interpolator(variables) });
}
