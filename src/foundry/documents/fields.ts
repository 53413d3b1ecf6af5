import { FORMAT } from "../../kernel/model.ts";
import { type Fields, integer, type Shape } from "../../kernel/shape.ts";

type Schema = Record<string, foundry.data.fields.DataField.Any>;

function toField({ layout, initial }: Shape): foundry.data.fields.DataField.Any {
  const { fields } = foundry.data;
  const always = { required: true, nullable: false } as const;
  switch (layout.kind) {
    case "integer": {
      const { min, max } = layout;
      return new fields.NumberField({ ...always, integer: true, min, max, initial: initial as number });
    }
    case "text":
      return new fields.StringField({ ...always, blank: true, initial: initial as string });
    case "choice": {
      const choices = layout.choices.filter(Boolean);
      const blank = layout.choices.includes("");
      return new fields.StringField({ ...always, blank, choices, initial: initial as string });
    }
    case "flag":
      return new fields.BooleanField({ initial: initial as boolean });
    case "opaque":
      return new fields.ObjectField();
    case "record":
      return new fields.SchemaField(toSchema(layout.fields));
    case "keyed":
      return new fields.TypedObjectField(toField(layout.element));
    case "list":
      return new fields.ArrayField(toField(layout.element));
  }
}

const toSchema = (fields: Fields): Schema =>
  Object.fromEntries(Object.entries(fields).map(([key, shape]) => [key, toField(shape)]));

export const versioned = (fields: Fields) => toSchema({ version: integer(1, 1000, FORMAT), ...fields });
