import { mergeConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import shared from "../../vite.config.ts";

export default mergeConfig(shared, {
  build: { modulePreload: { polyfill: false } },
  plugins: VitePWA({
    injectRegister: false,
    // All but server.json, which must come from whoever serves the page now.
    workbox: {
      globPatterns: ["**/*.{html,js,css,svg,png,woff2}"],
      navigateFallback: null,
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
    manifest: {
      name: "Carom",
      short_name: "Carom",
      theme_color: "#f4efe4",
      background_color: "#f4efe4",
      icons: [
        { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
        { src: "icon-512.png", sizes: "512x512", type: "image/png" },
      ],
    },
  }),
});
