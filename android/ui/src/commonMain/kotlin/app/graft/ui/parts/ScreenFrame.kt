package app.graft.ui.parts

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.ColumnScope
import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.layout.wrapContentWidth
import androidx.compose.foundation.lazy.LazyListState
import androidx.compose.foundation.lazy.rememberLazyListState
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.LocalContentColor
import androidx.compose.material3.Snackbar
import androidx.compose.material3.SnackbarHost
import androidx.compose.material3.SnackbarHostState
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.DisposableEffect
import androidx.compose.runtime.ProvidableCompositionLocal
import androidx.compose.runtime.compositionLocalOf
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.paneTitle
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.style.TextOverflow
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.graft.ui.theme.colors
import app.graft.ui.theme.type

internal val Margin: Dp = 16.dp
internal val PagePadding: PaddingValues = PaddingValues(start = Margin, top = 4.dp, end = Margin, bottom = 24.dp)

/** What the window puts into the frame of whichever screen is on show. */
internal class Surroundings(
    val messages: SnackbarHostState = SnackbarHostState(),
    /** The keyboard has left so little room that the bar must give way. */
    val isCramped: Boolean = false,
    val banners: @Composable () -> Unit = {},
)

internal val LocalSurroundings: ProvidableCompositionLocal<Surroundings> = compositionLocalOf { Surroundings() }

/** Keeps lines to a length that can be read, in the middle of a wide window. */
internal fun Modifier.readableWidth(): Modifier = fillMaxWidth().wrapContentWidth().widthIn(max = 720.dp).fillMaxWidth()

/**
 * A screen's bar, banners, content and footer. One with no way back is a tab, and has the larger title.
 *
 * @param showsMessages false where the content places [Messages] itself.
 */
@Composable
internal fun ScreenFrame(
    title: String,
    onBack: (() -> Unit)? = null,
    subtitle: String? = null,
    showsMessages: Boolean = true,
    actions: @Composable () -> Unit = {},
    footer: @Composable () -> Unit = {},
    content: @Composable () -> Unit,
) {
    val surroundings = LocalSurroundings.current
    Column(Modifier.fillMaxHeight().readableWidth().semantics { paneTitle = title }) {
        if (!surroundings.isCramped) Bar(title, subtitle, onBack, actions)
        surroundings.banners()
        Box(Modifier.weight(1f).fillMaxWidth()) {
            content()
            if (showsMessages) Messages(Modifier.align(Alignment.BottomCenter))
        }
        footer()
    }
}

@Composable
internal fun Messages(modifier: Modifier = Modifier) {
    SnackbarHost(LocalSurroundings.current.messages, modifier) { Snackbar(it, shape = RoundedCornerShape(16.dp)) }
}

/** A short page that scrolls when it must. */
@Composable
internal fun ScrollingPage(
    gap: Dp = 12.dp,
    content: @Composable ColumnScope.() -> Unit,
) {
    Column(
        Modifier.fillMaxSize().verticalScroll(rememberScrollState()).padding(PagePadding),
        verticalArrangement = Arrangement.spacedBy(gap),
        content = content,
    )
}

/** A list that stands at its top stays there when an item comes before its first, which would else be hidden. */
@Composable
internal fun rememberTopListState(firstKey: Any?): LazyListState {
    val state = rememberLazyListState()
    DisposableEffect(firstKey) {
        if (state.firstVisibleItemIndex == 0 && state.firstVisibleItemScrollOffset == 0) state.requestScrollToItem(0)
        onDispose {}
    }
    return state
}

@Composable
private fun Bar(
    title: String,
    subtitle: String?,
    onBack: (() -> Unit)?,
    actions: @Composable () -> Unit,
) {
    Row(Modifier.heightIn(min = 64.dp).padding(4.dp), verticalAlignment = Alignment.CenterVertically) {
        if (onBack == null) Spacer(Modifier.width(12.dp)) else GlyphButton("arrow-left", "Back", onBack)
        Column(Modifier.weight(1f).padding(4.dp)) {
            Text(
                title,
                Modifier.semantics { heading() },
                style = if (onBack == null) type.headlineMedium else type.titleLarge,
                maxLines = 1,
                overflow = TextOverflow.Ellipsis,
            )
            if (subtitle != null) Caption(subtitle, maxLines = 1)
        }
        CompositionLocalProvider(LocalContentColor provides colors.onSurfaceVariant, content = actions)
    }
}
