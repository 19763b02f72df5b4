/** One writer's first hour, in the order of these imports. */
import "./steps/settingUp";
import "./steps/writing";
import "./steps/views";
import "./steps/comparing";
import "./steps/meaning";
import "./steps/project";
import "./steps/team";
import "./steps/teaching";
import "./steps/rewriting";
import "./steps/learning";
import "./steps/recovering";
