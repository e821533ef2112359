export default module.exports;
