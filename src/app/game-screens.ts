export { fetchScreens as fetchScreen } from '../kit/mode-screens';
