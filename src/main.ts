import "../styles/waymark.scss";
import { register } from "./foundry/register.ts";
import nomadic from "./games/nomadic/index.ts";
import nowhere from "./games/nowhere/index.ts";
import nuradan from "./games/nuradan/index.ts";
import sojourners from "./games/sojourners/index.ts";
import starseed from "./games/starseed/index.ts";

register([nomadic, nuradan, nowhere, starseed, sojourners]);
