package app.graft.ui.window

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.NavigationBar
import androidx.compose.material3.NavigationBarItem
import androidx.compose.material3.NavigationRail
import androidx.compose.material3.NavigationRailItem
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import app.graft.ui.parts.Glyph
import app.graft.ui.parts.lucide
import app.graft.ui.state.Tab

// The three tabs: along the bottom of a phone, and down the side of anything wider.

@Composable
internal fun TabBar(
    current: Tab,
    onChoose: (Tab) -> Unit,
) {
    NavigationBar {
        for (tab in Tab.entries) {
            NavigationBarItem(
                selected = tab == current,
                onClick = { onChoose(tab) },
                icon = { Glyph(lucide(tab.icon)) },
                label = { Text(tab.title, maxLines = 1) },
            )
        }
    }
}

@Composable
internal fun TabRail(
    current: Tab,
    onChoose: (Tab) -> Unit,
) {
    NavigationRail {
        Column(
            Modifier.weight(1f).verticalScroll(rememberScrollState()).padding(horizontal = 4.dp),
            verticalArrangement = Arrangement.spacedBy(8.dp, Alignment.CenterVertically),
            horizontalAlignment = Alignment.CenterHorizontally,
        ) {
            for (tab in Tab.entries) {
                NavigationRailItem(
                    selected = tab == current,
                    onClick = { onChoose(tab) },
                    icon = { Glyph(lucide(tab.icon)) },
                    label = { Text(tab.title, maxLines = 1) },
                )
            }
        }
    }
}
