/** The module and the constant that tools/pack_site.ts supplies when it bundles the page. */

declare module "compiled-game" {
  type Options = import("./game_module.ts").GameModuleOptions;
  type Module = import("./game_module.ts").GameModule;
  export default function createGameModule(options: Options): Promise<Module>;
}

declare const SITE_MANIFEST: import("./archive.ts").SiteManifest;
