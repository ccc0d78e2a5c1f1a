import { WebSocketServer } from "ws";

const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
server.on("listening", () => process.send?.(server.address()));
server.on("connection", (socket) => socket.on("message", (data) => socket.send(data)));
process.on("disconnect", () => process.exit());
