import { type Model, storedFields } from "../../kernel/model.ts";
import { versioned } from "./fields.ts";

type Parent = Actor.Implementation | Item.Implementation;

export function dataModelFor(model: Model) {
  return class WaymarkData extends foundry.abstract.TypeDataModel<foundry.data.fields.DataSchema, Parent> {
    static override defineSchema() {
      return versioned(storedFields(model));
    }

    override prepareDerivedData() {
      super.prepareDerivedData();
      const derived = foundry.utils.flattenObject(model.derive?.(this) ?? {});
      for (const [path, value] of Object.entries(derived)) foundry.utils.setProperty(this, path, value);
    }
  };
}
