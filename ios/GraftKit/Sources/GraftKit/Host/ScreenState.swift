import Foundation
import GraftCore
import Observation

/// What the Core has sent of one screen. Each is observed by itself, so that a change redraws no other.
@MainActor
@Observable
public final class ScreenState {
    public let id: UInt32

    /// Nil until it has come, which may be a moment after the window that names it.
    public internal(set) var page: UiPage?

    /// A chat's stored messages.
    public internal(set) var messages: [UiMessage] = []

    /// An app's widgets.
    public internal(set) var tree = WidgetTree()

    private let graft: Graft

    init(id: UInt32, graft: Graft) {
        self.id = id
        self.graft = graft
    }

    public func perform(_ gesture: Gesture) {
        graft.perform(screen: id, gesture: gesture)
    }

    /// Sets the text of an app's text or number field, and tells the app.
    public func type(_ text: String, into field: NodeState) {
        if field.typed.change(to: text) { perform(.type(node: field.id, text: text, edit: field.typed.latestEdit)) }
    }

    /// The bytes of a picture on one of the app's hosts. Decode them at a bounded size.
    public func image(_ source: String) async throws -> Data {
        let cancellation = Cancellation()
        return try await withTaskCancellationHandler {
            try await graft.image(screen: id, src: source, cancellation: cancellation)
        } onCancel: {
            cancellation.cancel()
        }
    }
}
