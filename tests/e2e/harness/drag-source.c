/* Stands in for a file manager: a window from which one file's address is dragged, once. */

#include <gtk/gtk.h>

static void give(GtkWidget *widget, GdkDragContext *drag, GtkSelectionData *data, guint info, guint time, gchar **addresses) {
  gtk_selection_data_set_uris(data, addresses);
}

static gboolean tell(void) {
  g_print("pressed\n");
  return FALSE;
}

int main(int count, char **words) {
  gtk_init(&count, &words);
  GtkWidget *window = gtk_window_new(GTK_WINDOW_TOPLEVEL);
  gtk_window_set_title(GTK_WINDOW(window), "Drag source");
  gtk_window_move(GTK_WINDOW(window), 1600, 100);
  gtk_drag_source_set(window, GDK_BUTTON1_MASK, NULL, 0, GDK_ACTION_COPY);
  gtk_drag_source_add_uri_targets(window);
  g_signal_connect(window, "button-press-event", G_CALLBACK(tell), NULL);
  g_signal_connect(window, "drag-data-get", G_CALLBACK(give), words + 1);
  g_signal_connect(window, "drag-end", G_CALLBACK(gtk_main_quit), NULL);
  gtk_widget_show(window);
  gtk_main();
}
