/*
 * Linux makes a program's code resident in blocks of 64 kB or more, so code that never runs costs memory
 * when it lies among code that does. This puts together the functions that run only at certain times,
 * going by their mangled names, and saves 2 MB in play. A pattern that matches nothing does no harm.
 */
SECTIONS {
    .text.sabotage : { *(.text.*sabotage*) }
    .text.phantoms : { *(.text.*phantoms*) }
    .text.bomber : { *(.text.*bomber*) }
    .text.outside_play : {
        /* Pictures and maps */
        *(.text.*5image* .text.*image..* .text.*image_webp* .text.*zune_* .text.*ackack_maps*)
        *(.text.*3png* .text.*png..* .text.*fdeflate* .text.*miniz_oxide* .text.*3gif* .text.*weezl*)
        /* The command line */
        *(.text.*8commands* .text.*clap_builder6output* .text.*clap_builder5error* .text.*serde_json*)
        *(.text.*indicatif* .text.*7console* .text.*rayon* .text.*crossbeam* .text.*hound*)
        /* X-ray, the file chooser and the clipboard */
        *(.text.*ackack_xray* .text.*3rfd* .text.*arboard* .text.*tree_magic*)
        /* Panics */
        *(.text.*fmt..Debug* .text.*gimli* .text.*addr2line* .text.*rustc_demangle*)
    }
    .text.wayland : {
        *(.text.*wayland* .text.*smithay* .text.*wl_clipboard*)
        /* The title bar */
        *(.text.*sctk_* .text.*tiny_skia* .text.*ttf_parser* .text.*ab_glyph*)
    }
}
INSERT AFTER .text;
