// The screens that few players need, so that a first game does not wait for them.
export { Projector } from "../class/Projector";
export { Briefing } from "../class/survey/Briefing";
export { FromTeacher } from "../class/survey/Student";
export { Teach } from "../class/Teach";
export { Teacher } from "../class/Teacher";
export { OneDevice } from "../device/OneDevice";
export * from "../games/later";
export { ReplayPage } from "../games/replay/ReplayPage";
export { AskAddress } from "../invite/container/AskAddress";
