/** The JSON schema with which the editor completes, explains and checks a mastermind.json. Only the build uses this. */
import { toJsonSchema, type JsonSchema } from '@valibot/to-json-schema';
import { isRecord } from '../core/values';
import { t } from '../l10n';
import { schemaOf } from './fileSchema';
import { LAB_IDS, type LabId } from './markers';

const jsonSchemaOf = (lab: LabId): JsonSchema => ({
  ...toJsonSchema(schemaOf(lab), {
    // Without this the editor would quote the regular expression.
    overrideAction: ({ valibotAction, jsonSchema }) => {
      const { type, message } = valibotAction as { type: string; message?: unknown };
      return type === 'regex'
        ? { ...jsonSchema, patternErrorMessage: t('This has to be {0}.', String(message)) }
        : null;
    },
  }),
  $schema: undefined,
});

/** In the language of the moment. */
export function editorSchema(): object {
  const { version, lab } = jsonSchemaOf('greenfoot').properties ?? {};
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    allowComments: true,
    allowTrailingCommas: true,
    type: 'object',
    required: ['version', 'lab'],
    properties: { version, lab: { description: isRecord(lab) ? lab.description : undefined, enum: LAB_IDS } },
    // Unlike a choice between two schemas, this never offers or demands the other lab's keys.
    allOf: LAB_IDS.map((id) => {
      const schema = jsonSchemaOf(id);
      const properties = { ...schema.properties, $schema: { type: 'string', doNotSuggest: true } };
      return {
        if: { required: ['lab'], properties: { lab: { const: id } } },
        then: { ...schema, properties, required: undefined },
      };
    }),
  };
}
