import { cubeWords } from "../cube-words.ts";

export const cube = cubeWords("zh-Hans", {
  cube: "魔方",
  playback: "播放控制",
  position: "进度",
  start: "回到开头",
  back: "后退一步",
  play: "播放",
  pause: "暂停",
  forward: "前进一步",
  speed: "速度 {multiplier}×",
  progress: "第 {index} 步，共 {length} 步",
  described: "{size} 阶魔方，{state, select, solved {已还原} other {已打乱}}",
  held: "{cube}，{top}朝上，{front}朝前",
  keyHelp: "{cube}。字母键转动它，方向键逐步播放。",
  prime: "{move} 撇",
  faceTurn: "{move}：{side}面{turn, select, double {转 180 度} clockwise {顺时针} other {逆时针}}",
  made: "{move}。第 {index} 步，共 {length} 步。",
  solved: "{move}。已还原。",
});
