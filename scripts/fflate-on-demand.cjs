/** Stands for fflate in the command line. It builds its tables as it loads, which would add 6 ms to every command. */
module.exports = {
  get Unzip() {
    return require("fflate").Unzip;
  },
  get UnzipInflate() {
    return require("fflate").UnzipInflate;
  },
};
