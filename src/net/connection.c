#include "net/connection.h"

#include <stdlib.h>

void connection_adopt(Connection *connection, int fd)
{
    connection->wsi = lws_adopt_socket_vhost(connection->net->library.vhost, fd);
    if (connection->wsi)
        lws_set_opaque_user_data(connection->wsi, connection);
}

void connection_drop(Connection *connection)
{
    connection->dropped = true;
    lws_set_timeout(connection->wsi, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
    lws_cancel_service(connection->net->library.context); /* it looks at its timers only after an event */
}

void connection_leave(Connection *connection)
{
    if (connection->head || connection->wsi || connection->reply)
        return;
    Net *net = connection->net;
    if (connection->hooks->release)
        connection->hooks->release(connection->hooks->owner, connection->peer);
    LIST_REMOVE(connection, link);
    free(connection);
    if (--net->connection_count == 0 && net->closing)
        uv_timer_start(&net->clock, net->finish_closing, 0, 0);
}

void request_free(Request *request)
{
    request->connection->net->upload_bytes -= request->body.length;
    for (int i = 0; i < HEADER_COUNT; i++)
        free(request->headers[i]);
    free(request->path);
    text_free(&request->query);
    text_free(&request->body);
    free(request);
}
